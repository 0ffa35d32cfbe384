task: "3.2"
questions:
  - id: q-skill-scaffold-two-faults
    scenario: code-generation
    covers: [3.2-s3, 3.2-s4, 3.2-k2]
    question: >-
      A team's `/new-widget` skill reads a template and writes three source files; it needs nothing else. Two
      complaints have come in. Developers often run it without the widget's name, and it invents one. It also
      once ran a shell command that wiped a folder of uncommitted work while "tidying up". Its output is
      brief. Which two changes address the complaints?
    options:
      - text: >-
          Add an `argument-hint` that names the expected parameter.
        correct: true
        why: >-
          Developers are prompted for the widget's name instead of leaving the skill to guess.
      - text: >-
          Set `context: fork` so that it runs in a separate subagent.
        why: >-
          That isolates the conversation. The subagent still acts on the same working tree.
      - text: >-
          Add a line to `CLAUDE.md` that warns against tidying up.
        why: >-
          A warning lowers the odds but leaves the shell available, and lost work cannot be restored.
      - text: >-
          Set `allowed-tools` to the file reading and writing tools.
        correct: true
        why: >-
          In the guide's account this leaves the skill no shell to run destructive commands with.
      - text: >-
          Make it a user-scoped skill, in each developer's `~/.claude/skills/`.
        why: >-
          Location changes who has the skill, not what it can do or what it asks for.
    explanation: >-
      Match the key to the fault: `argument-hint` for missing input, `allowed-tools` for excess capability,
      `context: fork` for noise.
    today: >-
      (2027-01) `allowed-tools` now pre-approves tools; `disallowed-tools` removes them. `argument-hint` only
      shows a hint in autocomplete.

  - id: q-skill-own-docstring-variant
    scenario: code-generation
    covers: [3.2-k4]
    question: >-
      The repository's `/document` skill writes terse docstrings, as the team has agreed. One developer wants
      a version that also adds worked examples, for her own prototypes in that repository. She must still run
      the team's version, including any later updates, on code that she submits. Nothing should change for her
      teammates. What should she do?
    options:
      - text: >-
          Create a user-scoped skill named `document` in `~/.claude/skills/`.
        why: >-
          It is private, but two skills now claim one name, and she needs to call both.
      - text: >-
          Commit a project-scoped skill named `document-long` in `.claude/skills/`.
        why: >-
          The name is safe, but a committed project skill appears for the whole team.
      - text: >-
          Create a user-scoped skill named `document-long` in `~/.claude/skills/`.
        correct: true
        why: >-
          It is private, and the distinct name leaves both skills callable.
      - text: >-
          Edit the team's `SKILL.md` locally and leave the change uncommitted.
        why: >-
          She loses the team's version, and upstream updates will collide with her edit.
    explanation: >-
      A personal variant needs both a personal location and its own name.

  - id: q-skill-licence-scan-noise
    scenario: developer-productivity
    covers: [3.2-k3, 3.2-s2]
    question: >-
      Engineers run a `/license-scan` skill in the middle of feature work, before adding a dependency. It
      reads several hundred manifests and license texts and ends with a five-line verdict, which is all they
      use. The verdicts are accurate, but afterward Claude loses track of design decisions made earlier in the
      session. Which change best fixes this?
    options:
      - text: >-
          Add `context: fork` to the frontmatter of the skill's `SKILL.md`.
        correct: true
        why: >-
          The reading happens in a subagent, and the main conversation receives just the verdict.
      - text: >-
          Tell the skill to keep its final verdict to two lines.
        why: >-
          The bulk is the files it reads, not the verdict it writes.
      - text: >-
          Have engineers run `/compact` after each scan.
        why: >-
          The window has already been flooded, and summarizing may blur the very decisions they need.
      - text: >-
          Limit the skill's `allowed-tools` to Read and Grep.
        why: >-
          Those are the tools producing the bulk; their results would still land in the main conversation.
    explanation: >-
      A skill with verbose work and a small result should run in an isolated context.

  - id: q-skill-house-rules-missed
    scenario: developer-productivity
    covers: [3.2-s5]
    question: >-
      To keep `CLAUDE.md` short, a team moved twelve lines of house rules into a `house-rules` skill. They
      cover naming, forbidden libraries and how to word commits, and bear on practically any task. Transcripts
      show that the rules are followed well when the skill is loaded, but it is loaded in about half of the
      sessions. What is the best fix?
    options:
      - text: >-
          Broaden the description in the skill's frontmatter, so that Claude picks it more often.
        why: >-
          The rate may rise, but loading would still hang on a choice made in each session.
      - text: >-
          Return the rules to the project-level `CLAUDE.md`.
        correct: true
        why: >-
          It loads in each session, and twelve lines cost very little.
      - text: >-
          Ask developers to invoke the project-scoped skill whenever they start work.
        why: >-
          That swaps Claude's lapses for people's, to do what CLAUDE.md does unaided.
      - text: >-
          Add few-shot examples of each rule to the instructions in the skill's `SKILL.md`.
        why: >-
          The rules are already followed once loaded. Examples in an unloaded skill do nothing.
    explanation: >-
      Skills are for on-demand workflows. Standards for all work belong in the file that is always loaded.

  - id: q-skill-quarterly-sdk-procedure
    scenario: code-generation
    covers: [3.2-s5]
    question: >-
      A project's `CLAUDE.md` includes a 350-line procedure for regenerating its public SDKs. Any of nine
      developers may run it, about once a quarter. It touches the same source files as everyday work. Ordinary
      sessions pay for those lines, and Claude sometimes starts bumping SDK versions during unrelated edits.
      Where should the procedure live?
    options:
      - text: >-
          In a separate file that the project-level `CLAUDE.md` pulls in with `@import`.
        why: >-
          The main file looks shorter, but the import loads with it in each session.
      - text: >-
          In a project-scoped skill under the repository's `.claude/skills/`.
        correct: true
        why: >-
          The whole team has it, and its steps load when the job is actually being done.
      - text: >-
          In a path-specific rule whose glob patterns match the files that it touches.
        why: >-
          Everyday work touches those files too, so it would keep loading.
      - text: >-
          In a user-scoped skill under the SDK owner's `~/.claude/skills/`.
        why: >-
          It would load on demand, but eight of the nine developers would not have it.
    explanation: >-
      When the trigger is a task rather than a file or a session, use a skill; when the team needs it, use
      project scope.

  - id: q-skill-fork-hides-detail
    scenario: developer-productivity
    covers: [3.2-k3, 3.2-s2]
    question: >-
      An `/open-module` skill reads a legacy module's four short files so that an engineer can then discuss
      them line by line. During a cleanup, someone added `context: fork` to all of the team's skills. Now this
      one returns a neat overview, but Claude has to read the files again before it can answer the first
      follow-up question. What is the best change?
    options:
      - text: >-
          Remove `context: fork` from the frontmatter of this one skill.
        correct: true
        why: >-
          The material it reads is the point of the skill, so it belongs in the main conversation.
      - text: >-
          Add Read to `allowed-tools` in this skill's frontmatter.
        why: >-
          The skill reads the files successfully. They just end up in another context.
      - text: >-
          Pull the module's files into `CLAUDE.md` with `@import`.
        why: >-
          Each session would then carry that one module, whether or not anyone is discussing it.
      - text: >-
          Keep `context: fork`, and ask for a longer overview.
        why: >-
          A longer summary is still not the source, and a line-by-line discussion needs the source.
    explanation: >-
      Forking keeps a skill's working material out of the main conversation. That helps when the material is
      noise and hurts when it is what you need next.

  - id: q-skill-rival-designs
    scenario: code-generation
    covers: [3.2-s2, 3.2-k3, 3.2-k2]
    question: >-
      A developer has a prompt that takes an endpoint's requirements, drafts a dozen rival designs and
      recommends one. It reads no files, and she uses just the recommendation. Later in the same session,
      Claude tends to mix names from the rejected designs into the code. She wrote the prompt for herself, but
      the contributing guide will now require it for new endpoints, and reviewers want a say in its wording.
      How should she package it?
    options:
      - text: >-
          As a project-scoped skill in `.claude/skills/`, with `context: fork` set so that it runs in a
          subagent.
        correct: true
        why: >-
          Version control shares it and puts it under review, and the rejected designs stay in the subagent's
          context.
      - text: >-
          As a project-scoped skill in `.claude/skills/`, without `context: fork`, so that it runs in the main
          conversation.
        why: >-
          The rejected designs would still leak into the code. This would fit if developers went on to discuss
          the alternatives.
      - text: >-
          As a user-scoped skill in `~/.claude/skills/`, with `context: fork` set so that it runs in a
          subagent.
        why: >-
          The leak stops, but nobody else gets it or reviews it. This was right while it was hers alone.
      - text: >-
          As a user-scoped skill in `~/.claude/skills/`, without `context: fork`, so that it runs in the main
          conversation.
        why: >-
          It neither reaches the team nor isolates the drafts. It suits a personal skill whose working
          material is needed afterward.
    explanation: >-
      `context: fork` is for exploratory skills as well as verbose ones. The scope is a separate choice,
      decided by who needs the skill.
