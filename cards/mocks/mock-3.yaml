mock: 3
questions:
  - id: m3-level-editor-conventions
    task: "3.1"
    scenario: code-generation
    covers: [3.1-s4]
    question: >-
      At a game studio, Claude Code follows the team's save-file conventions in some sessions and ignores them
      in others, even for the same developer on the same commit. People start it from various folders of a
      monorepo that has a long root `CLAUDE.md`, several nested ones and some imports. Nobody is sure which of
      those files holds the conventions. What should the team do first?
    options:
      - text: >-
          Run `/memory` in the sessions concerned, and compare which memory files each of them has loaded.
        correct: true
        why: >-
          Behavior varies by session and the cause is unknown, so the first step is to see what each session
          loaded.
      - text: >-
          Move the conventions from the user-level `CLAUDE.md` into the project-level file, and commit the
          change.
        why: >-
          That is the fix when one person has the conventions and teammates do not. Here they vary for the
          same person.
      - text: >-
          Split the project-level `CLAUDE.md` into topic files under `.claude/rules/`, with one file for each
          subject.
        why: >-
          That makes a large file easier to maintain, but nothing yet shows that the root file is involved.
      - text: >-
          Give each package a `CLAUDE.md` that uses `@import` to bring in the standards documents relevant to
          it.
        why: >-
          That gives packages their own standards. It may prove useful, but it restructures the files before
          the fault is located.
    explanation: >-
      Inconsistent behavior across sessions calls for checking which memory files are loaded before moving any
      of them.
    today: >-
      (2027-01) `/context` now shows what is loaded; `/memory` lists and opens the files' locations.

  - id: m3-quiz-decision-record
    task: "3.2"
    scenario: code-generation
    covers: [3.2-k3, 3.2-k2, 3.2-s5]
    question: >-
      A developer at an online school has a prompt that turns the design discussion she has just had with
      Claude Code into a one-page decision record, which she then refines over a few more turns. It reads no
      other files. She has kept it in her own notes so far, and the lead now wants current and future
      teammates to produce records the same way. How should it be packaged?
    options:
      - text: >-
          Put it in a skill under the repository's `.claude/skills/`, with `context: fork` in the frontmatter.
        why: >-
          The scope is right, but an isolated context would lack the discussion. Forking suits verbose,
          self-contained work.
      - text: >-
          Put it in a skill under the repository's `.claude/skills/`, running in the main conversation's
          context.
        correct: true
        why: >-
          The repository delivers it to the team, and the main conversation holds the discussion that it works
          from.
      - text: >-
          Put it in a skill under `~/.claude/skills/` with a name of its own and `context: fork` set.
        why: >-
          That suits one person's variant of a noisy analysis. Teammates would not get it, and it would not
          see the discussion.
      - text: >-
          Put it in a skill under `~/.claude/skills/` with a name of its own, running in the main
          conversation.
        why: >-
          That would be right while the workflow was hers alone. A home directory is not shared through
          version control.
    explanation: >-
      Who needs a skill decides where it lives. What it reads and how much it prints decide whether it should
      be forked.

  - id: m3-citizen-data-guidance
    task: "3.3"
    scenario: code-generation
    covers: [3.3-k1, 3.3-k2, 3.1-k4]
    question: >-
      A benefits agency has 20 lines of guidance on keeping citizens' details out of anything Claude Code
      writes. Most past slips were in `*.py` files under `claims/`, but others turned up in commit messages,
      shell commands and answers given before any file was opened. The privacy office wants to maintain the
      guidance as a file of its own. Where should it go?
    options:
      - text: >-
          In a `.claude/rules/` file whose `paths` frontmatter holds a glob pattern for the file type.
        why: >-
          A glob suits conventions tied to a file type. It would not load in a session that touches no
          matching file.
      - text: >-
          In a directory-level `CLAUDE.md` at the top of the folder in which the work is done.
        why: >-
          That suits guidance for one subtree. These slips also occur outside the folder and outside files
          altogether.
      - text: >-
          In a `.claude/rules/` file that is devoted to the topic and has no `paths` frontmatter.
        correct: true
        why: >-
          A rule without `paths` loads in each session, and it remains a separate file for its owners.
      - text: >-
          In a project-scoped skill under `.claude/skills/`, which developers invoke when they start the work.
        why: >-
          A skill suits an occasional workflow. This guidance has to be present without anyone asking for it.
    explanation: >-
      Path scoping saves context only where relevance follows the file being edited. Guidance for all work
      should load unconditionally.

  - id: m3-podcast-app-tickets
    task: "3.4"
    scenario: code-generation
    covers: [3.4-s1, 3.4-s2]
    question: >-
      A podcast company has two tickets for Claude Code. The first concerns an outage affecting a million
      listeners: the stack trace points to a missing null check in one feed parser. The second is a
      one-sentence, low-priority request to "let listeners resume on another device", which could be met by
      polling, a push service or an event log, each involving different services. How should the work be
      approached?
    options:
      - text: >-
          Use plan mode for the first change, and hand the second change to direct execution.
        why: >-
          This follows urgency and ticket length. It would fit if the outage needed a redesign and the feature
          were a local edit.
      - text: >-
          Use direct execution for the first change, and start the second change in plan mode.
        correct: true
        why: >-
          The first has a known cause in one place, while the second has several valid designs with different
          infrastructure.
      - text: >-
          Use plan mode for both changes, moving to direct execution once each plan is agreed.
        why: >-
          That fits two changes with open design questions. Planning the null check delays the fix and settles
          nothing.
      - text: >-
          Use direct execution for both changes, running the existing tests after each one is made.
        why: >-
          That fits two well-bounded changes. Building the second before choosing a design invites costly
          rework.
    explanation: >-
      Scope and architectural choice decide the mode. The seriousness of a bug and the brevity of a ticket do
      not.

  - id: m3-irrigation-scheduler-draft
    task: "3.5"
    scenario: code-generation
    covers: [3.5-s3, 3.5-k3]
    question: >-
      A web developer at a vineyard is having Claude Code write her first controller for irrigation valves.
      The draft does what she asked and passes her three sample schedules. Then a colleague asks what happens
      if the radio link drops while a valve is open. She had never considered it, and suspects that there are
      other such questions she does not know to ask. What is the best next step?
    options:
      - text: >-
          Give Claude two or three concrete input/output examples, and ask it to make the code match them.
        why: >-
          Examples clarify a transformation that prose has failed to convey. The draft already matches her
          examples.
      - text: >-
          Have Claude interview the developer about requirements and failure modes before it writes any more
          code.
        correct: true
        why: >-
          The domain is new to her and the requirements are incomplete, which is what the interview pattern
          brings to light.
      - text: >-
          Write a test suite for behavior, edge cases and performance, and feed the failures back in each
          round.
        why: >-
          Test-driven iteration works once the expected behavior is known. She cannot yet say what the tests
          should expect.
      - text: >-
          Describe the outstanding problems together in one detailed message, and ask for a revision that
          addresses them all.
        why: >-
          That suits known problems that interact. She has one open question and no list of the others.
    explanation: >-
      In an unfamiliar domain, let Claude ask about failure modes and design considerations before
      implementation goes further.

  - id: m3-leaderboard-feedback
    task: "3.5"
    scenario: code-generation
    covers: [3.5-s5, 3.5-k4]
    question: >-
      Claude Code has written a leaderboard for a mobile game, and a tester lists three problems. First, tied
      players change places between requests. Second, paging sometimes skips a player, because the page cursor
      is built from the sort key. Third, the same screen shows the season's end date in the wrong time zone,
      through a separate formatter that will need some trial and error. How should the developer give this
      feedback?
    options:
      - text: >-
          Report the first two problems together in one message, then take up the third on its own.
        correct: true
        why: >-
          Breaking ties changes the sort key on which the cursor depends, while the date fix touches neither.
      - text: >-
          Report the last two problems together in one message, then take up the first on its own.
        why: >-
          That would fit if paging and the date shared logic. It separates the two fixes that affect each
          other.
      - text: >-
          Report all three problems in one detailed message, and ask for a single revision that covers them.
        why: >-
          That fits three interacting problems. Sharing a screen does not make the date interact, and its
          iterations would muddy the other fix.
      - text: >-
          Report the three problems in separate messages, and check each fix before moving to the next.
        why: >-
          That fits independent problems. Here a fix to the ordering alone could invalidate the cursor.
    explanation: >-
      Put interacting problems in one message so that the fix accounts for both, and iterate on independent
      ones in sequence.

  - id: m3-library-catalog-return
    task: "1.7"
    scenario: code-generation
    covers: [1.7-s3, 1.7-s1]
    question: >-
      Three weeks ago, a developer at a public library used a named Claude Code session to analyze the loans
      module and agree on one refactoring. The session is far from its context limit and holds many details
      that she will need. Since then 140 commits have landed, all in a separate events website that the
      session never read and the module does not use. She is ready to begin. What should she do?
    options:
      - text: >-
          Resume the session with `--resume`, and name the files that need to be analyzed again before work
          continues.
        why: >-
          That is needed when files the session analyzed have changed. None of these has.
      - text: >-
          Start a new session, and open it with a structured summary of the conclusions reached so far.
        why: >-
          That is safer when tool results are stale. These are still valid, and a summary would lose useful
          detail.
      - text: >-
          Fork the session once for each line of work, so that the branches start from the same analysis.
        why: >-
          Forks are for exploring divergent approaches. One approach has been agreed on.
      - text: >-
          Resume the session with `--resume`, and go straight on to the next step using the analysis it holds.
        correct: true
        why: >-
          What the session read is still accurate, so its context can be used as it stands.
    explanation: >-
      Staleness depends on whether the analyzed material changed, and not on elapsed time or activity
      elsewhere in the repository.
    today: >-
      (2027-01) The CLI takes a session name or ID, and `--name` sets the name. The SDK's `resume` takes an
      ID.

  - id: m3-subtitle-engine-session
    task: "5.4"
    scenario: code-generation
    covers: [5.4-s5, 5.4-k2]
    question: >-
      A developer at a film distributor has spent the morning exploring a subtitle engine with Claude Code.
      The context is about 90% full, largely with directory listings and search hits. Claude's answers still
      name the right classes, and its conclusions are recorded in `NOTES.md`. What remains is an hour of small
      edits that the developer wants to steer turn by turn. What should the developer do now?
    options:
      - text: >-
          Run `/compact` to condense the conversation so far, and carry on with the work in the same session.
        correct: true
        why: >-
          The space is taken by discovery output that has served its purpose, and the findings are safe on
          disk.
      - text: >-
          Have Claude keep key findings in a scratchpad file, and consult that file when it answers later
          questions.
        why: >-
          That guards against losing findings, and it has in effect been done. It frees no space.
      - text: >-
          Spawn a subagent for each specific question, and keep only their conclusions in the main
          conversation.
        why: >-
          Delegation keeps future exploration out of the context. The exploration is over, and its output is
          already there.
      - text: >-
          Summarize the findings of the finished phase, and inject the summary into the next subagents'
          initial context.
        why: >-
          That prepares subagents for a further phase. The remaining work is interactive editing in the main
          session.
    explanation: >-
      `/compact` reclaims context in a long session. It is lossy, so it is best used after key findings have
      been saved.

  - id: m3-grading-function-impact
    task: "2.5"
    scenario: code-generation
    covers: [2.5-s5]
    question: |
      An exam board plans to change `scale_mark`, and asks Claude Code to list the files that depend on it.
      Most callers follow the naming pattern `*_report.py`, although some are standalone scripts with their
      own entry points. The function is offered to the rest of the code through several modules like the one
      below.

      ```python
      # compat/legacy.py
      from core.marks import scale_mark
      adjust = scale_mark
      def to_grade(m):
          return band(scale_mark(m))
      ```

      How should Claude build the list?
    options:
      - text: >-
          Use Grep to search file contents for the function's name, and treat the matching files as the list.
        why: >-
          That is enough when callers use the original name. It misses those that call `adjust` or `to_grade`.
      - text: >-
          Use Glob to match file paths against the naming pattern, and treat the matching files as the list.
        why: >-
          Glob finds files by name. The pattern covers only most callers, and says nothing about what a file
          calls.
      - text: >-
          Use Read on the wrapper modules to collect the exported names, then Grep for each of those names.
        correct: true
        why: >-
          Callers know the function by the wrappers' names, so each of those names has to be searched for.
      - text: >-
          Use Grep to find the entry point, then Read along its imports, listing the files that the flow
          reaches.
        why: >-
          That is how to understand one flow. It would miss the scripts that have their own entry points.
    explanation: >-
      To trace usage across wrapper modules, first identify the exported names and then search the codebase
      for each.
    today: >-
      (2027-01) On macOS and Linux, Claude Code now searches through Bash by default. Naming Grep and Glob in
      `--tools` or `--allowedTools` restores them.

  - id: m3-quest-skill-rollout
    task: ["3.2", "3.1"]
    scenario: code-generation
    covers: [3.2-s5, 3.2-k1, 3.1-k1]
    question: >-
      A game studio's lead wrote a `/new-quest` skill, which takes no parameters and prints a short result. It
      holds the steps for scaffolding a quest, followed by the studio's naming and logging standards for all
      code. Teammates who pull the latest commit find no such skill. The lead herself sees the standards
      followed when she scaffolds a quest and ignored during her other work. Which changes address these
      observations?
    options:
      - text: >-
          Add `argument-hint` to the skill's frontmatter, naming the parameters that it takes.
        why: >-
          That helps when people invoke a skill without its required parameters. This one takes none.
      - text: >-
          Add `allowed-tools` to the skill's frontmatter, listing the tools that its job needs.
        why: >-
          That limits what a skill can do while it runs. No unwanted action has been observed.
      - text: >-
          Add `context: fork` to the skill's frontmatter, so that it runs in a subagent.
        why: >-
          That keeps verbose output out of the main conversation. This skill's output is short.
      - text: >-
          Move the skill's general conventions into the project-level `CLAUDE.md`.
        correct: true
        why: >-
          A skill loads on demand, so standards for all code belong in a file that is always loaded.
      - text: >-
          Move the skill's folder from `~/.claude/skills/` into the repository's `.claude/skills/`.
        correct: true
        why: >-
          A skill that works for its author and does not arrive with a pull is user-scoped.
    explanation: >-
      Share task-specific workflows as project-scoped skills, and keep universal standards in `CLAUDE.md`.

  - id: m3-tax-portal-findings
    task: ["4.6", "5.5"]
    scenario: code-generation
    covers: [4.6-s3, 5.5-k3]
    question: >-
      A revenue agency has a fresh Claude instance review each small change that Claude Code generates,
      against a detailed list of categories. It misses little. Its findings range from certain bugs to
      possible ones that depend on tax rules, and look alike on the page. Two specialists check every finding
      and can now keep up with only a third. A year of their verdicts is on file. What should the team add?
    options:
      - text: >-
          Ask a fresh instance to review the whole change in one pass, given the requirements and the diff.
        why: >-
          That cures the bias of self-review. The reviewer is already independent.
      - text: >-
          Review each changed file in a separate pass, then add a cross-file integration pass that follows the
          data flow.
        why: >-
          That cures attention dilution on large changes. These are small, and little is missed.
      - text: >-
          Add a verification pass that attaches a confidence to each finding, and route findings by a
          calibrated threshold.
        correct: true
        why: >-
          Confidence checked against the recorded verdicts shows which findings need a specialist and which
          can go straight to the author.
      - text: >-
          Give the reviewer explicit criteria that name the categories of issue to report and the categories
          to skip.
        why: >-
          That helps when the reviewer reports the wrong kinds of issue. It has its categories, and the
          findings differ in certainty.
    explanation: >-
      Per-finding confidence is a sound basis for routing scarce review time once it has been calibrated on
      labeled outcomes.

  - id: m3-herd-app-servers
    task: "2.4"
    scenario: code-generation
    covers: [2.4-s2, 2.4-s1, 2.4-k1]
    question: >-
      You work on a dairy herd app and are adding two MCP servers to Claude Code. The first queries the herd
      database's schema; the repository's committed commands depend on it, and each developer has a personal
      token for it. The second is a diagramming server that needs no credentials. You want to try it for a few
      weeks in this and your other repositories. How should they be configured?
    options:
      - text: >-
          Define the first server in the project's `.mcp.json`, and the second in your own `~/.claude.json`.
        correct: true
        why: >-
          The team needs the first, whose token can come from an environment variable. The second is a
          personal experiment across projects.
      - text: >-
          Define the first server in your own `~/.claude.json`, and the second in the project's `.mcp.json`.
        why: >-
          This sorts the servers by whether they have a secret. It leaves teammates without the server that
          their commands need.
      - text: >-
          Define both servers in the project's `.mcp.json`, with environment variable expansion for their
          tokens.
        why: >-
          That fits two shared servers. It would give everyone your experiment, and in this repository only.
      - text: >-
          Define both servers in your own `~/.claude.json`, and leave the project's `.mcp.json` as it is.
        why: >-
          That fits two personal servers. The committed commands would fail for your teammates.
    explanation: >-
      Scope follows who needs the server. A personal token is no reason to avoid `.mcp.json`, which supports
      environment variable expansion.
    today: >-
      (2027-01) A third scope, `local`, is the default. It is private too, but applies to a single project.

  - id: m3-newspaper-monorepo-notes
    task: "3.1"
    scenario: code-generation
    covers: [3.1-k1, 3.1-k2]
    question: >-
      A developer at a newspaper wants to record two instructions for Claude Code. The first is to describe
      changes in sentences instead of tables, which suits her screen reader; she wants this in every
      repository, and her colleagues prefer tables. The second is to use the paywall package's own date
      helpers, which anyone editing that package must do and which the monorepo's other eleven packages must
      avoid. Where should the instructions go?
    options:
      - text: >-
          Put the first instruction in the project-level `CLAUDE.md` at the repository root.
        why: >-
          That would be right for a team convention. It would affect her colleagues and cover only this
          repository.
      - text: >-
          Put the first instruction in the user-level file, `~/.claude/CLAUDE.md`.
        correct: true
        why: >-
          The user-level file applies to her alone, in all her projects.
      - text: >-
          Put the second instruction in the project-level `CLAUDE.md` at the repository root.
        why: >-
          That would be right for a repository-wide standard. It would load for the eleven packages where it
          is unwanted.
      - text: >-
          Put the second instruction in a directory-level `CLAUDE.md` inside the package.
        correct: true
        why: >-
          A committed file in the package reaches everyone who works there, and is scoped to that subtree.
    explanation: >-
      Choose the level of `CLAUDE.md` by asking who needs an instruction and where it applies.

  - id: m3-permit-fee-investigation
    task: "3.4"
    scenario: code-generation
    covers: [3.4-s4, 3.4-s2]
    question: >-
      A city developer opened Claude Code in plan mode, expecting that wrong permit fees would require a
      redesign of a 300-file billing system. The investigation showed that one rounding helper is called with
      its arguments reversed in two places. Claude has named both lines, three existing tests fail on exactly
      that behavior, and the developer agrees with the proposed correction. What should happen next?
    options:
      - text: >-
          Have the Explore subagent do the discovery and return a summary, then continue in the main session.
        why: >-
          Explore is useful when verbose discovery lies ahead. The discovery is finished.
      - text: >-
          Switch to plan mode and compare the possible designs with Claude before any more files are edited.
        why: >-
          That suits a change with competing designs. The investigation has left none to compare.
      - text: >-
          Move to direct execution and have Claude make the edits, running the tests as the work proceeds.
        correct: true
        why: >-
          The work has turned out to be small and well understood, and existing tests will confirm it.
      - text: >-
          Have Claude write a test suite for the intended behavior first, then iterate on the failures it
          reports.
        why: >-
          Writing tests first helps when nothing captures the intended behavior. Three tests already do.
    explanation: >-
      Plan mode is for investigation and design. Once the change is clear, direct execution carries it out,
      however large the surrounding system.

  - id: m3-crop-survey-loop
    task: "1.1"
    scenario: research
    covers: [1.1-s1, 1.1-s3]
    question: |
      A farm cooperative runs its search subagent on a hand-written agentic loop with an iteration cap of 15.
      The subagent was asked to survey trials of drought-tolerant barley, and has just returned the response
      logged below.

      ```text
      iteration: 12 of 15
      stop_reason: end_turn
      content: [text]
      text: "Nine trials found, listed below.
        ... A next step could be to look
        at trials of oats."
      ```

      What should the loop do next?
    options:
      - text: >-
          Run the requested tools, append the assistant message and the results to the history, and send
          Claude another request.
        why: >-
          No tool was requested. This is the right move when `stop_reason` is `"tool_use"`.
      - text: >-
          Leave the loop, and hand the text of the last response to the coordinator as the subagent's finished
          work.
        correct: true
        why: >-
          `"end_turn"` says that Claude has finished, and it came before the cap was reached.
      - text: >-
          Leave the loop, and hand the findings gathered so far to the coordinator, marked as an incomplete
          run.
        why: >-
          That fits a run cut off by the cap while Claude was still requesting tools. This one ended by
          itself.
      - text: >-
          Stay in the loop, and ask Claude in a new user message to state whether its research is now
          complete.
        why: >-
          It replaces a structured signal with prose that must then be interpreted, which is an unreliable way
          to stop.
    explanation: >-
      The loop is driven by `stop_reason`. Neither a mention of further work nor the nearness of the cap
      changes what `"end_turn"` means.
    today: >-
      (2027-01) A real loop also handles other stop reasons, such as `"max_tokens"`, `"pause_turn"` and
      `"refusal"`.

  - id: m3-newsroom-desk-latency
    task: "1.2"
    scenario: research
    covers: [1.2-s1, 1.2-k3]
    question: >-
      A newsroom's research system takes about nine minutes per request. Its long investigative briefs are
      accurate and complete, although their three search subagents occasionally return the same article. Seven
      requests in ten now come from the copy desk and ask for one date or one job title. Their traces look
      much like those of the briefs, ending in a two-line answer from the report writer. Which change would
      most reduce the typical wait?
    options:
      - text: >-
          Have the coordinator assess each query first and invoke only those subagents that the query calls
          for.
        correct: true
        why: >-
          Most requests need one lookup, yet they travel through the whole pipeline.
      - text: >-
          Have the coordinator give each search subagent its own subtopic or source type before any of them
          starts.
        why: >-
          That cures heavy duplication between searchers. Here the overlap is occasional, and a one-fact
          request would still visit each stage.
      - text: >-
          Have the coordinator check the synthesis for gaps, send out targeted follow-up queries, and run
          synthesis again.
        why: >-
          That suits briefs with gaps. These are complete, and further rounds add time.
      - text: >-
          Have the coordinator list the sides of the topic more broadly before it turns them into subtasks for
          delegation.
        why: >-
          That suits reports that omit whole areas. It would give small requests even more subtasks.
    explanation: >-
      A coordinator should match the subagents it uses to the complexity of the query, rather than run the
      full pipeline each time.

  - id: m3-school-meals-omission
    task: "1.2"
    scenario: research
    covers: [1.2-k2, 1.3-k2]
    question: >-
      An education ministry asks for a report on the cost, nutrition and uptake of school meals. The report
      says nothing about uptake. The coordinator's history holds three successful search results, the second
      of them a detailed one on uptake. The synthesis subagent's whole transcript is about 2,000 tokens long,
      and a search of it for the uptake figures finds no match. Which part of the system should be corrected?
    options:
      - text: >-
          The coordinator's task decomposition, which determines the parts of the question that are assigned
          to a subagent.
        why: >-
          Uptake was assigned and researched. Decomposition is at fault when no subagent was ever asked about
          the missing area.
      - text: >-
          The coordinator's prompt to the synthesis subagent, which determines the findings that reach that
          subagent's isolated context.
        correct: true
        why: >-
          The figures reached the coordinator and appear nowhere in the synthesis transcript, so they were
          never passed on.
      - text: >-
          The search subagents' error reporting, which determines whether a failed lookup can be told from an
          empty one.
        why: >-
          The uptake search returned detailed findings. This would matter if an outage had been reported as an
          empty result.
      - text: >-
          The layout of the synthesis input, which determines the findings that sit in the middle of a long
          prompt.
        why: >-
          Position effects explain material that is present in a long input and overlooked. This input is
          short and lacks the material.
    explanation: >-
      A subagent does not inherit the coordinator's history. It can use only the findings that are written
      into its prompt.
    today: >-
      (2027-01) A fork subagent does copy the parent's conversation. Other subagents still start fresh.

  - id: m3-audit-office-delegation
    task: ["1.3", "5.6"]
    scenario: research
    covers: [1.3-s2, 5.6-k2]
    question: |
      A state audit office's coordinator delegates synthesis with a prompt that includes all the earlier
      findings, in the style shown. The reports reach sound conclusions and leave nothing out, but about one
      citation in six points to a neighboring document or page.

      ```text
      Repairs rose 12% and the backlog
      doubled, see roads.pdf and also
      budget.pdf, p. 14 and p. 31, while
      staffing fell per the same file...
      ```

      What should change?
    options:
      - text: >-
          Rewrite the delegation prompts around the research goal and quality criteria, leaving the method to
          each subagent.
        why: >-
          That helps when step-by-step instructions keep a subagent from adapting. The conclusions here are
          sound.
      - text: >-
          Extend the delegation prompts with the complete findings of the subagents that ran earlier in the
          job.
        why: >-
          The findings are already there in full. This is the fix for a synthesis that lacks material.
      - text: >-
          Restructure the delegation prompts so that content is kept apart from source URLs, document names
          and page numbers.
        correct: true
        why: >-
          Claims and references run together, so the subagent has to guess which source belongs to which
          claim.
      - text: >-
          Send the delegation prompts as several `Task` calls in a single response, instead of one in each
          turn.
        why: >-
          That shortens the wait for independent subtasks, and has no effect on attribution.
    explanation: >-
      Attribution survives a handoff when each finding travels in a structured form, with its metadata in
      separate fields.

  - id: m3-seed-bank-specialist
    task: "1.3"
    scenario: research
    covers: [1.3-k1, 1.3-k3]
    question: |
      A seed bank adds `agent_b`, one of five subagents, to analyze germination records. Run alone on a
      record, it gives excellent results. The coordinator, configured as shown, does all the work itself. The
      bank wants it to send germination questions to this subagent.

      ```yaml
      coordinator:
        allowedTools: [Read, WebSearch]
      agent_b:
        description: Helps with tasks.
        prompt: Analyze germination records...
        tools: [Read]
      ```

      Which changes are needed?
    options:
      - text: >-
          Add `Task` to the `allowedTools` list in the coordinator's own configuration.
        correct: true
        why: >-
          Subagents are spawned through `Task`, and the coordinator's list lacks it.
      - text: >-
          Revise the description in the subagent's `AgentDefinition` to say when it should be used.
        correct: true
        why: >-
          The coordinator chooses among subagents by description, and this one says nothing about germination.
      - text: >-
          Revise the system prompt in the subagent's `AgentDefinition` to say how it should work.
        why: >-
          The system prompt governs the work once it is delegated, and that work is already excellent.
      - text: >-
          Narrow the tool list in the subagent's `AgentDefinition` to what its role needs.
        why: >-
          It holds one tool, which it needs. Narrowing helps when a subagent strays outside its role.
      - text: >-
          Put the results of earlier steps in the prompt that the coordinator writes for the subagent.
        why: >-
          That cures a subagent that is invoked without the context it needs. This one is not being invoked at
          all.
    explanation: >-
      Delegation needs both the means to spawn a subagent and a description that tells the coordinator when to
      pick it.
    today: >-
      (2027-01) The tool is named `Agent`, with `Task` still accepted. `allowedTools` by itself pre-approves
      tools and does not restrict them.

  - id: m3-archive-release-order
    task: "1.4"
    scenario: research
    covers: [1.4-s1, 1.4-k2]
    question: >-
      A broadcaster's research agent can send archive transcripts to outside partners. Its license requires a
      successful `check_rights` call for each transcript beforehand, and a single breach can end the license.
      The system prompt says so. In 900 runs the agent skipped the check three times, each time on a long
      request that raised several matters at once. What should the team do?
    options:
      - text: >-
          Send a structured handoff that names the case, the cause found, the amount at stake and a
          recommended action.
        why: >-
          A handoff helps a person take over a case. It does not control what the agent sends.
      - text: >-
          Add a programmatic prerequisite that refuses the action until the checking tool has returned success
          for that case.
        correct: true
        why: >-
          One miss is unacceptable, and only a gate in code removes the non-zero failure rate.
      - text: >-
          Split the request into its separate concerns, investigate them in parallel on shared context, and
          give one combined answer.
        why: >-
          That improves the handling of multi-concern requests, but the check would still depend on the model
          remembering it.
      - text: >-
          Add prompt-based guidance on when a check should come before the action, with an example of each
          kind of case.
        why: >-
          That suits a step that calls for judgment. Here the step is mandatory, and examples only improve the
          odds.
    explanation: >-
      Where an order of steps must hold every time, it needs programmatic enforcement, whatever circumstances
      made the misses more likely.

  - id: m3-county-plans-comparison
    task: "1.6"
    scenario: research
    covers: [1.6-s2, 1.6-s1]
    question: >-
      Each quarter, a regional authority has its research system examine 22 county flood plans against an
      agreed checklist and note where neighboring plans contradict each other. One call reads all the plans,
      which fit in the context window. Some get a page of comment and others a line, and a clause criticized
      in one plan passes in another. Given any single plan, the same prompt performs well. How should the work
      be organized?
    options:
      - text: >-
          Use prompt chaining with the same ordered steps for each job, checking one step's output before the
          next begins.
        why: >-
          Ordered steps help when one prompt mixes several operations. Each step would still face all 22 plans
          at once.
      - text: >-
          Use adaptive decomposition, with the coordinator creating each round of subtasks from what the
          previous round uncovered.
        why: >-
          That suits an open-ended investigation. The checklist and the inputs are known in advance.
      - text: >-
          Analyze each document in a pass of its own, then run a separate integration pass that compares the
          results.
        correct: true
        why: >-
          Separate passes restore even attention, and the integration pass finds the contradictions between
          plans.
      - text: >-
          Keep the work in one pass over all the material, and add explicit criteria for what should be
          reported.
        why: >-
          Criteria help when the standard is undefined. This one works on a single plan, so the volume is the
          problem.
    explanation: >-
      Uneven depth and contradictory verdicts across many inputs indicate attention dilution. Split the local
      analysis from the comparison.

  - id: m3-lecture-archive-tool
    task: "2.1"
    scenario: research
    covers: [2.1-s3]
    question: >-
      A university's analysis subagent reaches its lecture archive through `process_lecture`, which takes an
      ID and a free-text instruction. The description is long and has sample queries, and Claude picks this
      tool on the right occasions. Depending on how the instruction is worded, however, the tool returns a
      summary, a list of cited works or a verdict on a quotation, and often not the one that was wanted. What
      is the best remedy?
    options:
      - text: >-
          Expand each tool description with input formats, sample queries, edge cases and the boundary with
          its neighbor.
        why: >-
          Richer descriptions cure wrong choices between tools. This tool is well described and correctly
          chosen.
      - text: >-
          Rename the tool whose name overlaps with its neighbor's, and reword its description around its one
          real use.
        why: >-
          Renaming suits two tools that sound alike. This tool has three real uses and is not being confused
          with another.
      - text: >-
          Split the broadest tool into purpose-specific tools, each of which has a defined input and output
          contract.
        correct: true
        why: >-
          One tool hides three jobs behind free text. Separate contracts let Claude say which result it wants.
      - text: >-
          Review the system prompt for keyword-sensitive instructions, and reword any that tie a kind of
          request to a tool.
        why: >-
          That is the place to look when prompt wording pulls requests toward the wrong tool. Here the fault
          comes after selection.
    explanation: >-
      A generic tool with unpredictable output is better split into purpose-specific tools.
    today: >-
      (2027-01) Anthropic's docs favor merging closely related operations behind an explicit `action`
      parameter. Both approaches aim at one clear purpose for each tool.

  - id: m3-pesticide-register-result
    task: ["2.2", "5.3"]
    scenario: research
    covers: [2.2-s4, 2.2-s1, 5.3-k2]
    question: |
      You maintain the MCP tool through which an agricultural agency's subagent searches a pesticide register.
      A call produces the trace below. The same credentials and the same form of product code worked a minute
      earlier.

      ```text
      query: product=HB-2041
      auth: accepted
      http_status: 200
      rows: []
      shards_answered: 0 of 4 (timed out)
      ```

      What should the tool return?
    options:
      - text: >-
          A result with `isError` set, categorized as transient and retryable, that says the source could not
          be consulted.
        correct: true
        why: >-
          No shard answered, so nothing was searched, and a timeout may well clear on another attempt.
      - text: >-
          A result with `isError` set, categorized as validation and not retryable unchanged, that says which
          argument to correct.
        why: >-
          That fits a malformed argument. Nothing in the trace objects to the product code.
      - text: >-
          A result with `isError` set, categorized as permission and not retryable, that says what access
          would be needed.
        why: >-
          That fits a refusal of access. The credentials were accepted.
      - text: >-
          A successful result with an empty list of records, which says that the query ran and matched
          nothing.
        why: >-
          That would be right if the shards had answered with no rows. Here it would pass off an access
          failure as a finding.
    explanation: >-
      An empty list is a valid empty result only if the search took place. A timeout is a transient error,
      whatever status surrounds it.

  - id: m3-game-market-synthesis
    task: "2.3"
    scenario: research
    covers: [2.3-s1, 2.3-k2]
    question: >-
      At a games publisher, the synthesis subagent holds the same well-described web search tools as the
      search subagent. In about one run in twelve it sets off on a lengthy investigation of a new market,
      duplicating searches and adding material that the coordinator has not seen. In the other runs it makes
      no lookups, and the findings supplied to it are enough. What should you change?
    options:
      - text: >-
          Give the subagent one narrow cross-role tool for simple lookups, and leave the harder ones with the
          coordinator.
        why: >-
          A cross-role tool is justified by frequent, simple needs. This subagent's lookups are rare and
          substantial.
      - text: >-
          Remove the subagent's tools that belong to other roles, and have it send such needs to the
          coordinator.
        correct: true
        why: >-
          Search is outside its role, and an occasional large investigation is something for the coordinator
          to assign.
      - text: >-
          Replace the subagent's general-purpose tool with a constrained one that validates what it is asked
          to retrieve.
        why: >-
          That suits a tool that the role needs but that reaches too far. Synthesis needs no retrieval tool
          here.
      - text: >-
          Keep the subagent's tool list as it is, and expand the descriptions to say when each tool applies.
        why: >-
          The descriptions are already good. An agent that holds off-role tools tends to use them.
    explanation: >-
      Scoped tool access gives each agent the tools of its role. Exceptions are for high-frequency needs.

  - id: m3-curriculum-review-input
    task: "5.1"
    scenario: research
    covers: [5.1-s6]
    question: >-
      A school board's research system has grown from four analysis subagents to fourteen. Each works
      comfortably within its own context and hands back about 12,000 tokens, mostly an account of how it
      weighed the studies. The synthesis subagent makes a single call and has a budget of 60,000 tokens. Its
      reports now omit several subjects altogether. Which change addresses the cause?
    options:
      - text: >-
          Have the upstream subagents return key facts, citations and relevance scores in place of their prose
          and reasoning.
        correct: true
        why: >-
          The inputs far exceed the downstream budget, and most of their bulk is reasoning that synthesis does
          not need.
      - text: >-
          Open the combined input with a summary of key findings, and put the details under explicit section
          headers.
        why: >-
          That counters position effects in an input that fits. This input is nearly three times the budget.
      - text: >-
          Trim each tool result to the fields that the task uses before it is added to the conversation.
        why: >-
          That helps an agent whose own context fills with verbose lookups. The bulk here is the subagents'
          own writing.
      - text: >-
          Keep exact figures and dates in a facts block that goes into each prompt, outside the summarized
          history.
        why: >-
          That protects details from progressive summarization over many turns. Synthesis here is a single
          call.
    explanation: >-
      When a downstream agent has a limited context budget, change what the upstream agents return.

  - id: m3-rural-transport-report
    task: "5.3"
    scenario: research
    covers: [5.3-s4]
    question: >-
      A transport department's report on rural bus services reads with equal assurance about all six regions,
      and officials infer that two of them have few problems. In fact those regions' archives are closed for a
      month. The search subagents said so after retrying, listing their queries and the little they had found,
      and the coordinator chose to proceed because the report was due. What should be added?
    options:
      - text: >-
          Have the subagents attempt local recovery from transient failures and report only those that they
          cannot resolve.
        why: >-
          They already retried, and a month's closure is not transient. This helps when brief faults flood the
          coordinator.
      - text: >-
          Have the subagents report the failure type, the query attempted, any partial results and possible
          alternatives.
        why: >-
          The coordinator had enough context to make an informed choice. This helps when it gets only a
          generic status.
      - text: >-
          Have the subagents report an access failure in a different form from a valid empty result.
        why: >-
          The closure was reported as a closure. This helps when an outage reaches the coordinator looking
          like no matches.
      - text: >-
          Have the synthesis carry coverage annotations that separate well-supported findings from areas where
          sources were unavailable.
        correct: true
        why: >-
          The gap was known inside the system and was lost at the last step, where readers needed it.
    explanation: >-
      Proceeding with partial results is reasonable, provided the output says which parts are well supported
      and which are not.

  - id: m3-fact-check-trail
    task: "5.6"
    scenario: research
    covers: [5.6-s1, 5.6-k2]
    question: >-
      A magazine's research system produces features whose sources agree with each other and date from the
      same year. Each subagent writes a few paragraphs and appends a reading list, and synthesis merges the
      lists into one bibliography. Fact-checkers find the statements accurate, but must open a dozen of the
      listed works to confirm each one, and they complain that the dense prose is slow to check. What would
      help them most?
    options:
      - text: >-
          Require a publication or data collection date with each figure in the subagents' structured output.
        why: >-
          Dates keep figures from different periods from looking contradictory. These sources are contemporary
          and agree.
      - text: >-
          Require a claim-source mapping for each finding, and have the synthesis subagent preserve it when
          merging.
        correct: true
        why: >-
          A bibliography does not say which work supports which statement. That link has to be recorded at the
          start and kept.
      - text: >-
          Divide the report into well-established and contested findings, keeping each source's own
          characterization and method.
        why: >-
          That serves readers when sources disagree or differ in strength. These sources agree.
      - text: >-
          Render each kind of content in a form that suits it, such as tables, prose or structured lists.
        why: >-
          A better layout would ease reading, but a checker would still not know which work to open.
    explanation: >-
      Provenance is kept claim by claim, with the source and an excerpt carried through each later step.

  - id: m3-orchard-area-figures
    task: "5.6"
    scenario: research
    covers: [5.6-k4, 5.6-s4]
    question: |
      A growers' association asks how much land in its province is planted with apples. The document analysis
      subagent extracts the two records below. Both come from the same census series, which has kept its
      definitions and method.

      ```yaml
      - source: Ministry yearbook
        published: 2025
        collected: 2019
        area: 8,000 hectares
      - source: Growers' bulletin
        published: 2025
        collected: 2024
        area: 17,000 acres
      ```

      How should the subagent complete its work?
    options:
      - text: >-
          Finish the analysis with both values, each attributed and marked as conflicting, for the coordinator
          to reconcile.
        why: >-
          That is right for credible figures that disagree about the same period. These describe different
          years.
      - text: >-
          Finish the analysis with both values, each dated and attributed, presented as a change over time.
        correct: true
        why: >-
          The data were collected five years apart by one method, so both figures can be true.
      - text: >-
          Finish the analysis with one value, converted to a common unit, and attribute it to both of the
          sources.
        why: >-
          That works when two figures are one quantity in different units. 17,000 acres is about 6,900
          hectares.
      - text: >-
          Finish the analysis with the value from the more authoritative source, and attribute it to that
          source.
        why: >-
          Choosing one source discards valid evidence, and here it would discard the more recent measurement.
    explanation: >-
      Collection dates keep a temporal difference from being mistaken for a contradiction, even when the
      publication dates match.

  - id: m3-council-minutes-intake
    task: ["4.3", "2.3"]
    scenario: research
    covers: [4.3-s3, 4.3-s6, 2.3-s4]
    question: >-
      A city's research system offers Claude `extract_metadata` and two enrichment tools that depend on its
      output. For some council minutes, Claude starts with an enrichment tool. Separately, the required
      meeting date and ward fields come back in mixed forms, such as "3rd Feb 26" and "Ward IV". Each set of
      minutes prints both facts in its heading. Which pair of changes fits?
    options:
      - text: >-
          Set `tool_choice` to `"any"` on the first request, and make the fields in question nullable in the
          schema.
        why: >-
          `"any"` still lets an enrichment tool go first, and nullable fields are for values that a source may
          lack.
      - text: >-
          Set `tool_choice` to `"any"` on the first request, and add format normalization rules for those
          fields to the prompt.
        why: >-
          The rules would fix the formats, but `"any"` is for cases in which any of the tools is an acceptable
          start.
      - text: >-
          Force one named tool on the first request, and make the fields in question nullable in the schema.
        why: >-
          Forcing fixes the order, but the values are present. Nullable fields would be right if Claude were
          inventing missing ones.
      - text: >-
          Force one named tool on the first request, and add format normalization rules for those fields to
          the prompt.
        correct: true
        why: >-
          Forcing `extract_metadata` puts it first, and the rules say how to write values that appear in
          varied forms.
    explanation: >-
      Forced tool selection settles which extraction runs first. A schema fixes structure, while rules in the
      prompt handle inconsistent source formats.
    today: >-
      (2027-01) Some of the newest models reject `"any"` and forced tools with HTTP 400, as does manual
      extended thinking.

  - id: m3-grant-report-rejects
    task: "4.4"
    scenario: research
    covers: [4.4-s1, 4.4-s2]
    question: |
      An arts council's analysis subagent extracts budgets from grant reports, which follow one template.
      About 2% of extractions are rejected, as below, and rerunning the original request tends to repeat the
      mistake. In the rejected cases, the report's own table shows each amount and the figures add up.

      ```text
      items[3].amount: got "Venue hire"
      items[3].label: got "4200"
      items sum 9100, stated_total 13300
      ```

      What should the pipeline do with these records?
    options:
      - text: >-
          Send a follow-up request holding the document, the failed extraction and the specific errors that
          the validator found.
        correct: true
        why: >-
          The information is in the document and was put in the wrong fields, which specific feedback lets
          Claude correct.
      - text: >-
          Stop retrying these records, and obtain the further document that holds the information before
          extracting them again.
        why: >-
          That is right when the source lacks the information. These reports contain all of it.
      - text: >-
          Extract a `calculated_total` beside the `stated_total`, and flag the records in which the two
          figures differ.
        why: >-
          That detects a discrepancy. The validator has already detected this one, and the record still needs
          correcting.
      - text: >-
          Add few-shot examples that show the field being extracted correctly from documents with several
          different structures.
        why: >-
          That helps when layouts vary and values are missed. These reports share one template.
    explanation: >-
      Retry-with-error-feedback works for structural mistakes, since the source has what is needed and the
      errors say what to change.

  - id: m3-campus-build-repair
    task: ["1.1", "1.4"]
    scenario: developer-productivity
    covers: [1.1-k3, 1.4-s1]
    question: >-
      A university is building an agent to repair broken deployments of its enrollment service. In past
      incidents, engineers began in different places, and each log or config file they read determined what
      they opened next. The agent's last tool, `deploy_fix`, must never run until the staging tests have
      passed on the latest edit. A prototype that was told so complied in 49 of 50 trials. Which design fits
      this job best?
    options:
      - text: >-
          Let Claude choose each next tool from the results so far, and end the loop when `stop_reason` is
          `"end_turn"`.
        why: >-
          That suits the investigation, and would be enough if no order were mandatory. It leaves the staging
          rule to the prompt.
      - text: >-
          Let Claude choose each next tool from the results so far, with a programmatic prerequisite on the
          final tool.
        correct: true
        why: >-
          The path depends on what each step reveals, while the one fixed requirement is enforced in code.
      - text: >-
          Call the tools from code in a fixed sequence, and use Claude only to write up what they return.
        why: >-
          That suits a job whose calls are known beforehand. These incidents follow no common sequence.
      - text: >-
          Force a named tool on the first request with `tool_choice`, and let Claude choose the calls that
          follow.
        why: >-
          That suits a required opening step. The tests must follow the latest edit, which a forced first call
          cannot ensure.
    explanation: >-
      Model-driven decisions and programmatic enforcement can be combined: leave the route to Claude, and gate
      the step that must not come early.

  - id: m3-grain-silo-diagnostics
    task: "1.5"
    scenario: developer-productivity
    covers: [1.5-s1, 1.5-k1]
    question: |
      Engineers at a grain handler use an agent to debug sensor code. It reads from a vendor's MCP tool, whose
      output depends on each device's firmware, as shown. The agent calls the tool at the right times, but
      occasionally puts events in the wrong order, even though its prompt explains the formats. The team wants
      the formats to stop being a source of error.

      ```json
      [{"at": 1767225600, "state": 2},
       {"at": "2026-01-01T00:05:00Z",
        "state": "ALARM"}]
      ```

      What should it add?
    options:
      - text: >-
          Add a `PostToolUse` hook that rewrites the tool's result before Claude reads it.
        correct: true
        why: >-
          Data normalization in code gives Claude one format for times and states on each call.
      - text: >-
          Add a tool call interception hook that blocks the call and points Claude to an approval workflow.
        why: >-
          That is for calls that break a policy. These reads are legitimate, and approval would not change
          their output.
      - text: >-
          Add a tool call interception hook that blocks the call until an earlier tool has reported success.
        why: >-
          That enforces an order of calls. The disorder here is in how the returned events are read.
      - text: >-
          Add guidance to the system prompt, with a few examples that show the preferred handling and its
          reasons.
        why: >-
          Examples might lower the error rate, but the conversion would remain probabilistic.
    explanation: >-
      A mechanical conversion of tool results belongs in a `PostToolUse` hook, before the model has to reason
      about them.

  - id: m3-studio-helper-manners
    task: "1.5"
    scenario: developer-productivity
    covers: [1.5-s3, 1.5-k3]
    question: >-
      An animation studio has two new requirements for its coding agent, which works on scratch branches that
      a person reviews. First, it should always prefer extending an existing helper to writing a new one,
      where the result stays readable. Second, it must pitch its pull request descriptions at the artists who
      will read them. An occasional lapse costs a review comment. How should the requirements be implemented?
    options:
      - text: >-
          Enforce the first requirement with a hook, and state the second as guidance in the system prompt.
        why: >-
          That would fit if the first were a checkable rule with costly misses. Code cannot tell when reuse
          stays readable.
      - text: >-
          State the first requirement as guidance in the system prompt, and enforce the second with a hook.
        why: >-
          That would fit if the second were something like a ban on secrets in descriptions. Suiting an
          audience takes judgment.
      - text: >-
          Enforce both requirements with hooks, each one matched to the tool calls that it concerns.
        why: >-
          Hooks are for rules that code can test and that must hold every time. Neither requirement is of that
          kind.
      - text: >-
          State both requirements as guidance in the system prompt, each with an example of what is wanted.
        correct: true
        why: >-
          Both call for judgment and a miss is cheap, so probabilistic compliance is enough.
    explanation: >-
      The words "always" and "must" do not make a rule deterministic. Choose a hook by the cost of one miss
      and by whether code can check the rule.

  - id: m3-timetable-engine-rework
    task: "1.7"
    scenario: developer-productivity
    covers: [1.7-s2, 1.7-k2]
    question: >-
      A school district must replace the storage layer of its legacy timetable engine. The engine is small and
      well documented, but its constraints take an agent about an hour to work through. The architects have
      narrowed the choice to an event log or relational tables. They want a worked proposal for each, based on
      the same understanding and uninfluenced by the other. How should the agent's work be arranged?
    options:
      - text: >-
          Map the codebase's structure, identify the high-impact areas, and follow a prioritized plan that is
          revised as dependencies emerge.
        why: >-
          That suits an open-ended job whose priorities are unknown. It produces one evolving plan, where two
          are wanted.
      - text: >-
          Run the same chain of focused prompts over each module, with each step's output checked and passed
          to the next.
        why: >-
          A chain suits the same predictable steps repeated over many modules. It does not produce rival
          designs.
      - text: >-
          Analyze each file in a separate pass, and follow these with one integration pass over the data flow
          between files.
        why: >-
          That protects attention in a large review. It would yield an analysis, with no separation between
          the proposals.
      - text: >-
          Analyze the codebase once, then fork the session so that each candidate approach is developed in its
          own branch.
        correct: true
        why: >-
          The costly analysis is done once, and each branch then proceeds without seeing the other.
    explanation: >-
      `fork_session` creates independent branches from a shared baseline, which is what a fair comparison of
      approaches needs.
    today: >-
      (2027-01) `fork_session` is set alongside `resume`. TypeScript spells it `forkSession`, and the CLI flag
      is `--fork-session`.

  - id: m3-engine-upgrade-sessions
    task: "1.7"
    scenario: developer-productivity
    covers: [1.7-s3, 1.7-s4, 1.7-k4]
    question: >-
      An engineer at a game studio returns to two paused agent sessions. The first, from yesterday, studied
      the renderer; an overnight engine upgrade has since regenerated 70 of the 80 files it read, although its
      design conclusions stand. The second, from last month, traced the audio mixer through 55 files, of which
      three have been edited. She wants to continue both investigations reliably, with little repeated work.
      What should she do?
    options:
      - text: >-
          Resume the first session, and tell it which files to analyze again.
        why: >-
          That works when a few files have changed. Here most of the session's tool results are stale.
      - text: >-
          Replace the first session with a new one that is given a structured summary.
        correct: true
        why: >-
          A summary keeps the conclusions and leaves behind the outdated contents of 70 files.
      - text: >-
          Resume the second session, and tell it which files to analyze again.
        correct: true
        why: >-
          Nearly all of its context is still valid, and naming three files limits the re-analysis.
      - text: >-
          Replace the second session with a new one that is given a structured summary.
        why: >-
          That would be right if most of what it read had changed. Its age alone does not make it stale.
    explanation: >-
      Resume when prior context is mostly valid, and say what changed. Start fresh with a structured summary
      when it is mostly stale.

  - id: m3-licensing-service-chores
    task: "1.3"
    scenario: developer-productivity
    covers: [1.3-s1, 1.3-s3, 1.3-k2]
    question: >-
      A fisheries agency's coordinator is asked to document an unfamiliar licensing service that it has not
      yet read. One subagent is to discover which database tables the service uses, another to find the jobs
      that write to those tables, and a third to draft a runbook for those jobs. The service is large, and the
      engineer would like the result soon. How should the coordinator delegate?
    options:
      - text: >-
          Emit the `Task` calls together in one response, each with the earlier findings written into its
          prompt.
        why: >-
          That suits independent subtasks that build on finished work. No findings exist yet to put in the
          prompts.
      - text: >-
          Emit the `Task` calls together in one response, each with just its own goal and quality criteria.
        why: >-
          That is the fast way to run independent subtasks. The later subagents would start without the tables
          or jobs that define their work.
      - text: >-
          Emit the `Task` calls in successive turns, writing each subagent's findings into the prompt of the
          next.
        correct: true
        why: >-
          Each subtask needs the previous one's output, and a subagent receives it only through its prompt.
      - text: >-
          Make no `Task` calls for this request, and have the coordinator answer from what it already holds.
        why: >-
          That suits a question that the coordinator's context already answers. It has not read the service.
    explanation: >-
      Parallel subagents are for independent work. Dependent work runs in order, with findings passed
      explicitly.
    today: >-
      (2027-01) The tool is named `Agent`, with `Task` still accepted.

  - id: m3-course-platform-docs
    task: ["2.1", "2.4"]
    scenario: developer-productivity
    covers: [2.1-s4, 2.4-s5]
    question: |
      A learning platform's agent has a well-described `search_docs` MCP tool, which does one job and reports
      errors clearly. Traces show two habits. Since the line below was added to its instructions, the agent
      uses the tool for requests such as "look up this function's callers", where Grep is right. And on real
      documentation questions, it spends six or seven valid searches learning which manuals exist.

      ```text
      To look up anything, use search_docs.
      ```

      Which changes address these habits?
    options:
      - text: >-
          Add the accepted input formats and a sample query to the tool's description.
        why: >-
          That helps when calls are malformed or the purpose is unclear. The tool is well described and its
          searches are valid.
      - text: >-
          Split the tool into purpose-specific tools with defined inputs and outputs.
        why: >-
          That suits a catch-all tool. This one has a single job.
      - text: >-
          Reword the system prompt's keyword-sensitive instruction about tool use.
        correct: true
        why: >-
          The words "look up" tie unrelated requests to the tool and override a good description.
      - text: >-
          Return a structured error response with a category when the tool fails.
        why: >-
          That helps an agent recover from failures. These calls succeed.
      - text: >-
          Expose a catalog of the available content as an MCP resource.
        correct: true
        why: >-
          A content catalog shows which manuals exist without exploratory calls.
    explanation: >-
      Misrouting that begins with a prompt change is fixed in the prompt. Calls spent discovering what is
      available point to an MCP resource.

  - id: m3-ministry-tracker-access
    task: "2.4"
    scenario: developer-productivity
    covers: [2.4-s4]
    question: >-
      Developers at a culture ministry paste ticket text into their coding agent by hand, and want the agent
      to read, search and comment on tickets itself. They use Jira with its standard workflow, under project
      names and labels peculiar to the ministry. Open-source components are allowed after a routine review,
      and one engineer has offered to spend a month on the integration. What is the best approach?
    options:
      - text: >-
          Expose a content catalog as an MCP resource, so that the agent can see what the server holds.
        why: >-
          A catalog reduces exploratory calls to a connected server. There is no server yet, and a resource
          cannot post comments.
      - text: >-
          Expand the MCP tool's description, so that the agent can see what it does and what it returns.
        why: >-
          That helps when an agent overlooks a tool it already has. This agent has no ticket tool.
      - text: >-
          Adopt an existing community MCP server for the system, and configure it in the project's
          `.mcp.json`.
        correct: true
        why: >-
          These are standard operations on a widely used product, and local names and labels are just data.
      - text: >-
          Build a custom MCP server with tools for the workflow, and configure it in the project's
          `.mcp.json`.
        why: >-
          Custom servers are for team-specific workflows that existing ones cannot serve. This would be a
          month spent on a standard one.
    explanation: >-
      Prefer a community MCP server for a standard integration, and keep custom work for what is unique to the
      team.

  - id: m3-tile-map-change
    task: "2.5"
    scenario: developer-productivity
    covers: [2.5-s3, 2.5-k4]
    question: |
      A game developer asks an agent to turn one floor tile into a door, in row 18 of `maps/cellar.txt`. The
      file is a 40-line grid, and rows 5 to 36 are identical. The agent's first attempt, shown below, changed
      nothing.

      ```text
      Edit maps/cellar.txt
        old: "#..............#"
        new: "#..............D"
      Error: 32 matches found
      ```

      What should it do next?
    options:
      - text: >-
          Use Edit on the file, giving the line that has to change as the text to be matched.
        why: >-
          Edit is right when the text to replace is unique. That line occurs 32 times, so the call would fail
          again.
      - text: >-
          Use Read to load the whole file, then use Write to save it with the change made.
        correct: true
        why: >-
          The row has no unique text of its own, and the file is small enough to rewrite in full.
      - text: >-
          Use Grep to find the files that contain the text, then use Read on those that match.
        why: >-
          That locates text when the file is unknown. The file is known, and searching changes nothing in it.
      - text: >-
          Use Glob to find the files whose names fit the pattern, then use Read on those that match.
        why: >-
          That locates files by name. The path was given, and the difficulty lies in making the change.
    explanation: >-
      When Edit cannot find a unique match, the fallback is Read followed by Write.
    today: >-
      (2027-01) Claude Code's usual remedy is to lengthen `old_string` until it matches once. `replace_all:
      true` is for changing each match.

  - id: m3-records-office-scan
    task: ["2.2", "5.3"]
    scenario: developer-productivity
    covers: [2.2-s3, 2.2-k4, 5.3-s3]
    question: |
      A subagent at a land records office is listing the dependencies of 30 services for an answer due in ten
      minutes. It has finished 28. The calls for the other two ended as shown, and it has no other route to
      either repository.

      ```yaml
      first:
        errorCategory: permission
        message: Token lacks access to repo
      second:
        errorCategory: transient
        message: Host down, back in 6 hours
        attempts: 3
      ```

      What should the subagent do about them?
    options:
      - text: >-
          Have the subagent retry the first call itself before it reports anything.
        why: >-
          Local retries suit brief faults. The same token will be refused again.
      - text: >-
          Have the subagent report the first failure to the coordinator, with its partial results.
        correct: true
        why: >-
          The subagent cannot grant itself access, so the coordinator needs the failure and the work
          completed.
      - text: >-
          Have the subagent retry the second call itself before it reports anything.
        why: >-
          That would be right for a first timeout. Three attempts have failed, and the outage will outlast the
          deadline.
      - text: >-
          Have the subagent report the second failure to the coordinator, with its partial results.
        correct: true
        why: >-
          Local recovery has been tried and cannot succeed in time, so the decision passes to the coordinator.
    explanation: >-
      Subagents handle the transient failures that they can resolve. The rest go up with partial results and
      an account of what was attempted.

  - id: m3-campus-sandbox-reset
    task: "5.2"
    scenario: developer-productivity
    covers: [5.2-s5, 5.2-k4]
    question: >-
      A college's developer assistant may reset student sandboxes at an instructor's request, which erases
      their contents. An instructor writes: "This is the third time this thing has broken and I'm sick of it.
      Just reset Sam Lee's sandbox." The lookup returns two students of that name in her courses. One of their
      sandboxes was used this morning, and the other last week. What should the assistant do?
    options:
      - text: >-
          Hand the request to a human engineer straight away, with a summary of what is known so far.
        why: >-
          That is right when a person is requested, policy is silent or progress is impossible. Annoyance
          alone is not an escalation trigger.
      - text: >-
          Acknowledge the frustration and offer to carry out the fix, escalating if the user then asks for a
          person.
        why: >-
          That fits a frustrated user whose fix is clear. The assistant does not yet know which sandbox to
          offer to reset.
      - text: >-
          Ask the user for an additional identifier, and take no action until it points to a single record.
        correct: true
        why: >-
          Two records match, and the instructor can settle which is meant with a student ID or a course.
      - text: >-
          Carry out the request with the available tools, and tell the user what was done once it is complete.
        why: >-
          That fits a single match. Here it means guessing from recent activity, and possibly erasing the
          wrong student's work.
    explanation: >-
      Multiple matches call for additional identifiers. A heuristic choice is unsafe, however impatient the
      user is.

  - id: m3-media-asset-tracing
    task: ["5.1", "1.5"]
    scenario: developer-productivity
    covers: [5.1-s3, 1.5-k1]
    question: >-
      A publisher's coordinator gives each subagent one narrow question about a legacy asset pipeline, and its
      own context stays small. The subagents, though, run out of context before they can answer. Each needs
      about 25 calls to a vendor's `get_job` tool, which returns 90 fields, and uses only the job's name,
      inputs and status. A restarted subagent stops at about the same point. What should you change?
    options:
      - text: >-
          Have each agent export its state to a known location, and have the coordinator load a manifest on
          resuming.
        why: >-
          That provides crash recovery. It would preserve progress, but each restart would fill up with the
          same unused fields.
      - text: >-
          Have the coordinator summarize each phase, and inject that summary into the prompts of the next
          phase's subagents.
        why: >-
          That carries knowledge between phases. These subagents fail within a single question, from what they
          fetch themselves.
      - text: >-
          Have the coordinator delegate verbose tracing to subagents, and keep only high-level coordination in
          its own context.
        why: >-
          That protects the coordinator, and it is already in place. The overflow is inside the subagents.
      - text: >-
          Have a `PostToolUse` hook trim each tool result to the relevant fields before it enters an agent's
          context.
        correct: true
        why: >-
          Three fields of 90 matter, so dropping the rest on arrival removes most of what fills the context.
    explanation: >-
      Tool results can consume context out of all proportion to their relevance. Trim them before they
      accumulate.

  - id: m3-extension-service-helper
    task: "1.4"
    scenario: developer-productivity
    covers: [1.4-s3, 1.4-k1]
    question: >-
      An agricultural institute's coding agent should usually search the team wiki before running
      `generate_stub`, although for trivial stubs the search is a waste of time. A skipped search costs at
      most a regenerated file. When the agent gets stuck, it opens a ticket for an outside support contractor,
      whose staff have access to the ticket system and nothing else. Which design fits both needs?
    options:
      - text: >-
          Block the tool in code until the earlier step has succeeded, and escalate with a structured handoff
          summary.
        why: >-
          The handoff is right, but a gate would force the search where it is pointless. Gates are for steps
          that must never be skipped.
      - text: >-
          Block the tool in code until the earlier step has succeeded, and escalate with a link to the
          transcript.
        why: >-
          The gate is too rigid for an optional step, and the contractor cannot open the transcript.
      - text: >-
          Ask for the earlier step in the system prompt, and escalate with a structured handoff summary.
        correct: true
        why: >-
          Guidance leaves room for judgment on a low-stakes step, and the summary gives the contractor what is
          needed to act.
      - text: >-
          Ask for the earlier step in the system prompt, and escalate with a link to the transcript.
        why: >-
          Guidance suits the search, but a link is useless to people who have no access to the conversation.
    explanation: >-
      Use prompt-based guidance where a miss is cheap and exceptions are legitimate. A handoff must stand
      alone for a reader without the transcript.

  - id: m3-museum-system-guide
    task: "1.2"
    scenario: developer-productivity
    covers: [1.2-s3]
    question: >-
      A national museum's coordinator assigns each module of a legacy ticketing system to its own subagent,
      merges their reports and delivers a guide. The assignments cover the whole system and do not overlap.
      Yet each guide has a few loose ends, such as "the refund trigger was not traced", which differ from run
      to run and show only once the reports are merged. One more pointed question usually settles each. What
      should be added?
    options:
      - text: >-
          Route each subagent's output through the coordinator, which handles errors and decides what the next
          subagent receives.
        why: >-
          The reports already return through the coordinator. This is the fix when subagents pass work among
          themselves unobserved.
      - text: >-
          Let the coordinator choose which subagents to invoke for each request, according to how much the
          request involves.
        why: >-
          That saves effort on simple requests. A full guide needs all the subagents.
      - text: >-
          Partition the work among the subagents by area, so that each has a part of its own to cover.
        why: >-
          That cures duplicated work. The modules are already divided without overlap.
      - text: >-
          Add an iterative refinement loop in which the coordinator finds gaps in the result and delegates
          them again.
        correct: true
        why: >-
          The gaps cannot be foreseen, appear after synthesis and yield to targeted follow-up.
    explanation: >-
      A coordinator should evaluate the synthesis, re-delegate what is missing and synthesize again until
      coverage is sufficient.

  - id: m3-census-code-assistant
    task: "2.3"
    scenario: developer-productivity
    covers: [2.3-k4, 2.3-s5]
    question: >-
      A statistics office's code assistant has four well-described tools, and its replies are read by people.
      Its settings were copied from an extraction pipeline, and require some tool call on each request. It
      picks the right tool when one is needed. But when an engineer asks what a pasted regular expression
      means, it runs an irrelevant search, and goes on calling tools until the iteration cap. Which
      configuration fits?
    options:
      - text: >-
          Set `tool_choice` to `"any"` on the request, with the current tools left in the list.
        why: >-
          That is the present behavior. It fits a pipeline whose next step cannot accept text.
      - text: >-
          Set `tool_choice` to one named tool on the first request, and to `"auto"` on later ones.
        why: >-
          That fits a workflow with a mandatory opening step. Questions that need no tool would still trigger
          one.
      - text: >-
          Set `tool_choice` to `"auto"` on each request, with the current tools left in the list.
        correct: true
        why: >-
          Claude can call a tool when it needs one, and answer in text when it does not.
      - text: >-
          Divide the tools among specialized subagents, so that each one chooses from four or five of them.
        why: >-
          That helps when a long tool list degrades selection. There are four tools, and they are chosen well.
    explanation: >-
      `"any"` and forced tool selection rule out a plain answer. A conversational assistant needs `"auto"`.
    today: >-
      (2027-01) On the wire each mode is an object, such as `{"type": "auto"}`. A fourth mode, `none`, forbids
      tool calls.

  - id: m3-news-app-test-comments
    task: "3.6"
    scenario: ci
    covers: [3.6-s3]
    question: >-
      On each push, a news app's pipeline has Claude Code read the diff and the test suite, then comment on
      scenarios that lack tests. Authors agree that the suggestions are valuable and are not covered by the
      suite. They often answer that one will be handled in a later ticket. After five pushes, a pull request
      carries five differently worded comments proposing that same test. What should the job do?
    options:
      - text: >-
          Supply the findings of the previous run, and ask for only the issues that are new or still
          unaddressed.
        correct: true
        why: >-
          The duplicates repeat the job's own earlier comments, which a new run cannot know about unless it is
          given them.
      - text: >-
          Supply the existing test files for the changed modules, and ask for only the scenarios that they
          leave uncovered.
        why: >-
          That prevents suggestions that duplicate existing tests. The job already reads the suite, and these
          tests are not in it.
      - text: >-
          Document the testing standards, the criteria for a valuable test and the available fixtures in the
          project's `CLAUDE.md`.
        why: >-
          That raises the value of generated tests. The authors already find the suggestions valuable.
      - text: >-
          Run the step as an independent instance, which sees the diff without the session that produced the
          code.
        why: >-
          That counters the bias of reviewing one's own code. Independence gives a run no knowledge of earlier
          comments.
    explanation: >-
      A re-review needs the prior findings in its context, so that it can tell what is new from what has
      already been raised.

  - id: m3-school-portal-pipeline
    task: ["3.6", "4.6"]
    scenario: ci
    covers: [3.6-s2, 3.6-k4, 4.6-k1]
    question: |
      A school portal's pipeline runs the two commands below, once per ticket, in a repository whose
      `CLAUDE.md` lists the review criteria. The review tends to endorse assumptions made during
      implementation that human reviewers later reject. When it does find something, the script that posts
      inline comments often cannot pick out the file and line.

      ```sh
      claude -p "Implement $TICKET"
      claude -p --continue \
        "Review the change" > review.txt
      ```

      Which changes address these problems?
    options:
      - text: >-
          Add `-p` to the command, so that it runs in non-interactive mode.
        why: >-
          Both commands already have it. It is the fix for a job that waits for input.
      - text: >-
          Add `--output-format json` and `--json-schema` to the command, with a schema for findings.
        correct: true
        why: >-
          The script needs findings with dependable fields, which these two flags provide.
      - text: >-
          Commit the team's review criteria to the `CLAUDE.md` at the repository root.
        why: >-
          The criteria are already there. This helps when a CI run lacks project context.
      - text: >-
          Include the findings from the previous run in the prompt for each new run.
        why: >-
          That prevents repeated comments across pushes. This review runs once per ticket.
      - text: >-
          Start the review in a new session instead of continuing the earlier one.
        correct: true
        why: >-
          `--continue` keeps the reasoning that produced the code, which makes the reviewer unlikely to
          question it.
    explanation: >-
      Session context isolation makes a review independent, and schema-shaped output makes its findings usable
      by a script.

  - id: m3-voter-site-test-rule
    task: "3.3"
    scenario: ci
    covers: [3.3-s1, 3.3-k2]
    question: |
      An election office's pipeline has Claude Code maintain its end-to-end suite. One rule explains how to
      use the suite's simulated voter data. It matters for each file marked below, and has misled Claude when
      applied to the unit tests beside the source code.

      ```text
      tests/flows/register.test.ts  needed
      tests/pages/ballot.ts         needed
      tests/data/voters.json        needed
      src/forms/address.test.ts     not needed
      src/forms/address.ts          not needed
      ```

      How should the rule be scoped?
    options:
      - text: >-
          Set the rule's `paths` to `["**/*.test.ts"]`, so that it is selected by the file's suffix.
        why: >-
          That suits conventions for test files wherever they sit. It would match the unit tests and miss the
          page and data files.
      - text: >-
          Set the rule's `paths` to `["tests/**/*"]`, so that it is selected by the file's folder.
        correct: true
        why: >-
          The files that need the rule share a folder and have different suffixes.
      - text: >-
          Set the rule's `paths` to `["tests/**/*.test.ts"]`, so that it is selected by folder and suffix
          together.
        why: >-
          That excludes the unit tests, but also the page and data files. It would fit a rule about the
          suite's test cases alone.
      - text: >-
          Remove the rule's `paths` frontmatter, so that it is loaded with the project's other standing
          instructions.
        why: >-
          That suits guidance for all work. The rule would again be applied to the unit tests.
    explanation: >-
      Write the glob pattern around what the relevant files have in common, which may be a location or a file
      type.
    today: >-
      (2027-01) Reading a matching file also loads a path-scoped rule.

  - id: m3-multiplayer-merge-labels
    task: "4.1"
    scenario: ci
    covers: [4.1-s3]
    question: >-
      A game studio's review job reports networking defects, and blocks the merge for those it labels
      critical. Developers complain loudly about the category. An audit of 120 findings shows that 116 were
      real and worth reporting. It also shows that the same unchecked packet length was critical on Monday and
      minor on Thursday, while a harmless extra allocation held up a release. What should the team do?
    options:
      - text: >-
          Disable the category for now, and restore it once its prompt has been reworked and tested.
        why: >-
          That protects developer trust from a category full of false positives. It would discard 116 useful
          findings.
      - text: >-
          Replace the category's general instruction with explicit criteria for which issues to report and
          which to skip.
        why: >-
          That helps when the wrong things are reported. The job is reporting the right things.
      - text: >-
          Define each severity level in the prompt, and attach a concrete code example to each definition.
        correct: true
        why: >-
          Detection is sound and the labels are inconsistent, so the levels need concrete anchors.
      - text: >-
          Add few-shot examples that set acceptable code beside real defects, with the reasoning for each
          verdict.
        why: >-
          That teaches the line between a defect and acceptable code, which the job already draws well.
    explanation: >-
      Consistent severity classification comes from explicit criteria for each level, illustrated with code.

  - id: m3-subsidy-portal-categories
    task: "4.1"
    scenario: ci
    covers: [4.1-s2, 4.1-s3, 4.1-k3]
    question: |
      Developers of a farm subsidy portal have begun to skim past the review bot's comments. The team audits
      its two categories, with the results below. Working out what should count as a finding in a weak
      category would take several weeks.

      ```text
                            first   second
      findings per week        85       20
      confirmed as real       18%      95%
      same severity on rerun  94%      48%
      ```

      What should the team do this week?
    options:
      - text: >-
          Temporarily disable the first category while its prompt is being improved.
        correct: true
        why: >-
          Most of its findings are false positives, and their volume undermines trust in the other category
          too.
      - text: >-
          Keep the first category on, and define its severity levels with code examples.
        why: >-
          Its labels are already stable. Better labels would not make false findings true.
      - text: >-
          Temporarily disable the second category while its prompt is being improved.
        why: >-
          That is the remedy for a high false positive rate. This category is nearly always right.
      - text: >-
          Keep the second category on, and define its severity levels with code examples.
        correct: true
        why: >-
          Its findings are real and its labels are erratic, which concrete definitions address.
    explanation: >-
      False positives and inconsistent severity are different faults. Pause a category for the first, and
      anchor the levels for the second.

  - id: m3-broadcast-bot-requests
    task: "4.2"
    scenario: ci
    covers: [4.2-s1, 4.2-k2]
    question: >-
      A broadcaster's pull request bot acts on developers' comments through `rerun_checks` and `review_again`,
      whose descriptions give clear boundaries. Direct requests are handled correctly, and its findings are
      accurate and well formatted. Comments such as "can you give this another go?" get either action,
      although maintainers agree that the right one follows from what last happened on the pull request. The
      wording of such comments varies widely. What should be added to the prompt?
    options:
      - text: >-
          Add a few examples of finished findings, each giving the location, the issue, the severity and a
          suggested fix.
        why: >-
          Those make the output format consistent. The findings are already well formatted.
      - text: >-
          Add a few examples that pair an acceptable code pattern with a similar one that is a real defect.
        why: >-
          Those reduce false positives in a review. The findings are already accurate.
      - text: >-
          Add a few examples of ambiguous requests, each explaining why one tool was chosen over the plausible
          alternative.
        correct: true
        why: >-
          The fault is a judgment in unclear cases, and the reasoning lets Claude generalize to new wording.
      - text: >-
          Add a few examples of correct extraction from inputs that present the same information in different
          formats.
        why: >-
          Those help when stated values are missed in varied layouts. These comments do not state which action
          is wanted.
    explanation: >-
      Aim few-shot examples at the cases that go wrong, and show why one action was preferred to the other.

  - id: m3-campus-build-causes
    task: "4.3"
    scenario: ci
    covers: [4.3-s5, 4.3-k4]
    question: |
      A university's CI job classifies each failed build through a tool whose schema is shown. Ordinary
      failures are classified well in any log format. A few logs each week state an unmistakable cause, such
      as an expired certificate or a full disk, and are filed under `test`. New causes keep appearing, and the
      platform team wants to learn what they are.

      ```json
      "cause": {
        "type": "string",
        "enum": ["compile", "test", "lint"]
      }
      ```

      What should change?
    options:
      - text: >-
          Add two to four few-shot examples that show the field being filled from inputs with different
          layouts.
        why: >-
          Those help when a value is missed because of the layout. Here the schema has no value that fits.
      - text: >-
          Make the field nullable in the schema, and tell Claude to use null when the input gives no value.
        why: >-
          Null is for a source that gives no cause. These logs give one, and null would discard it.
      - text: >-
          Add an `"other"` value to the field's enum, together with a detail string that describes the case.
        correct: true
        why: >-
          It gives clear but unlisted causes a truthful place, and the detail tells the team what they were.
      - text: >-
          Validate the field in code, and send each failure back to Claude with the specific error attached.
        why: >-
          Feedback corrects an answer that could have been right. A retry would face the same three choices.
    explanation: >-
      An `"other"` value with a detail string keeps a category list extensible without forcing a wrong choice.

  - id: m3-tractor-fault-tickets
    task: "4.3"
    scenario: ci
    covers: [4.3-s5]
    question: >-
      A farm equipment maker's release job uses a tool schema to label each hardware fault ticket as
      `before_sale` or `after_sale`, according to when the fault was found. The output always validates. About
      one ticket in ten says just "sensor failed, replaced", and staff cannot tell when that happened without
      phoning the author. Claude labels these too, and the guesses skew the release report. What should the
      team do?
    options:
      - text: >-
          Add an `"unclear"` value to the enum, and tell Claude in the prompt when it applies.
        correct: true
        why: >-
          These tickets belong to one of the two categories but do not show which, and the schema gives no way
          to say so.
      - text: >-
          Add an `"other"` value to the enum, with a detail field in which Claude names the category.
        why: >-
          That is for a case that clearly falls outside the list. No third category exists for Claude to name.
      - text: >-
          Keep the enum as it is, and add format normalization rules that map the source's wording onto it.
        why: >-
          Those rules help when the information is present in varied wording. These tickets do not contain it.
      - text: >-
          Move the enum from the prompt into a tool's input schema, and read the result from the `tool_use`
          block.
        why: >-
          The job already uses a tool schema. That removes syntax errors, and cannot make a forced guess true.
    explanation: >-
      Give ambiguous cases an `"unclear"` value, so that a required enum does not turn missing evidence into
      data.

  - id: m3-court-upgrade-notes
    task: "4.4"
    scenario: ci
    covers: [4.4-s4]
    question: >-
      A court service's CI job has Claude read each dependency's release notes and extract the minimum runtime
      version, which decides whether an upgrade is merged automatically. Two recent upgrades broke production.
      In both, the notes gave one minimum in the summary and a higher one in the migration section. Claude
      returned the first, in valid JSON, and rated itself highly confident when asked. What should be added?
    options:
      - text: >-
          Add a `detected_pattern` field to each finding, and group the findings that developers dismiss by
          its value.
        why: >-
          That shows which code constructs lead to dismissed review findings. Nobody dismissed anything here.
      - text: >-
          Add a `conflict_detected` boolean to each result, and send the results in which it is true to a
          person.
        correct: true
        why: >-
          The source contradicts itself, and a single version field gives Claude no way to report that.
      - text: >-
          Add a `calculated_total` field beside the `stated_total`, and flag each result in which the two
          figures disagree.
        why: >-
          That catches a total that differs from the sum of its parts. A version requirement is not a sum.
      - text: >-
          Add a confidence score to each finding, and set the threshold for human review from a labeled
          validation set.
        why: >-
          That directs reviewers to results that the model doubts. It was confident about these, so they would
          probably pass.
    explanation: >-
      A schema-valid answer can hide an inconsistent source. A field for the conflict makes it visible to the
      code that decides what happens next.

  - id: m3-textbook-platform-jobs
    task: "4.5"
    scenario: ci
    covers: [4.5-s1, 4.5-k2, 4.5-k4]
    question: >-
      A textbook publisher wants to cut the cost of two CI jobs. The first is a security review, triggered by
      each merge, whose findings are collected for a meeting the following week. The second drafts tests for
      600 modules on Friday evening, for engineers to read on Monday. Each request in either job contains all
      the code it needs and takes a single response. What should the team do?
    options:
      - text: >-
          Move the first job to the Message Batches API, and keep the second job on synchronous calls.
        why: >-
          That would fit if the second job had a short deadline or needed tool round trips. It has a weekend
          and needs none.
      - text: >-
          Keep the first job on synchronous calls, and move the second job to the Message Batches API.
        why: >-
          That would fit if the review blocked merging. It runs after the merge, and is read the next week.
      - text: >-
          Move both jobs to the Message Batches API, and match the results to requests by `custom_id`.
        correct: true
        why: >-
          Both can wait up to 24 hours and neither needs multi-turn tool calling, so both can have the 50%
          saving.
      - text: >-
          Keep both jobs on synchronous calls, and look for savings in the size of their prompts.
        why: >-
          That fits two blocking jobs. Here it gives up the discount for speed that nobody uses.
    explanation: >-
      Choose the API by who waits for the result and for how long. A job's subject and trigger do not make it
      blocking.

  - id: m3-open-data-docs-run
    task: "4.5"
    scenario: ci
    covers: [4.5-s3, 4.5-k4]
    question: |
      A government open-data team submitted a batch to draft documentation for 9,000 source files, and got the
      results below. Spot checks of the drafts are good. The files without a draft are no longer than the
      others and are of the same kinds. The documentation is due in two weeks, and the budget is tight.

      ```text
      succeeded  8,570
      errored      430  (server overloaded)
      ```

      What should the team do?
    options:
      - text: >-
          Refine the prompt on a small sample of the inputs, then submit the remaining work as a batch.
        why: >-
          Sampling pays when a prompt is untested or its output is poor. This one has produced 8,570 drafts
          that check out.
      - text: >-
          Identify the failed requests by `custom_id`, and resubmit just those with their inputs split into
          chunks.
        why: >-
          Chunking is the fix for inputs that exceed the context limit. Size played no part in these failures.
      - text: >-
          Identify the failed requests by `custom_id`, and resubmit just those in a new batch without any
          changes.
        correct: true
        why: >-
          The requests were sound and failed for a transient reason, and there is time for another batch.
      - text: >-
          Move the remaining work to synchronous calls, and run it with the prompt and inputs as they are.
        why: >-
          That would be right if the deadline were less than a day away. Here it doubles the price of the
          remainder.
    explanation: >-
      Resubmit only what failed, and let the reason for the failure decide whether the requests need
      modifying.

  - id: m3-harvest-api-review
    task: "4.6"
    scenario: ci
    covers: [4.6-s2, 4.6-k3]
    question: |
      A crop insurer's pipeline has a fresh Claude instance review each changed file, and a last pass checks
      the whole change for formatting. Engineers read all of the few, accurate comments. Last week the
      pipeline passed the change below without comment, and payouts were miscalculated. Each file was
      consistent with its own updated tests.

      ```text
      survey.py  area() now returns acres
                 (was hectares)
      payout.py  new tier multiplies area()
                 by a rate per hectare
      ```

      Which addition would have been most likely to catch this?
    options:
      - text: >-
          Have each finding carry a self-reported confidence, calibrated against past verdicts, and send the
          doubtful ones to a person.
        why: >-
          That helps to allocate limited review time among findings. No finding was raised here.
      - text: >-
          Have an independent review instance examine the change, without access to the reasoning of the
          session that wrote it.
        why: >-
          That cures self-review bias. The reviewers were already fresh instances.
      - text: >-
          Have a cross-file integration pass examine the change, following the data that moves between the
          files it touches.
        correct: true
        why: >-
          Each file is correct in isolation, and the defect lies in the value that passes between them.
      - text: >-
          Have each file examined in a pass of its own for local issues, ahead of the pass over the whole
          change.
        why: >-
          That cures shallow local review of a large change. Such passes already run, and neither file has a
          local defect.
    explanation: >-
      Per-file passes find local issues. Mismatches in data flow need a pass that looks across files.

  - id: m3-agency-license-queue
    task: "5.5"
    scenario: ci
    covers: [5.5-s4]
    question: >-
      A public agency's pipeline has Claude extract license terms from each new dependency. Its confidence
      scores were calibrated last month, accuracy has been confirmed for each ecosystem and field, and a
      weekly sample of accepted results shows few errors. The lawyer has time for 40 further results a week
      out of 500, and takes them in order of arrival. She seldom changes one, while mistakes surface later in
      packages whose README and license file disagree. What should change?
    options:
      - text: >-
          Review a stratified random sample of the high-confidence output on a continuing basis, and track its
          error rate.
        why: >-
          That detects hidden errors in accepted output, and a weekly sample already runs. It would not
          concentrate her time on doubtful cases.
      - text: >-
          Break the measured accuracy down by input type and by field before deciding where to reduce human
          review.
        why: >-
          That is needed before trusting aggregate accuracy. The breakdown has been done.
      - text: >-
          Calibrate the field-level confidence scores on a labeled validation set, and derive the review
          threshold from the results.
        why: >-
          That is needed when the scores are raw. They were calibrated last month.
      - text: >-
          Direct the reviewers first to the output that has low confidence or comes from ambiguous or
          contradictory sources.
        correct: true
        why: >-
          Her limited time goes to easy cases, while the errors gather where the sources conflict.
    explanation: >-
      Once the measurements are in place, give scarce reviewer capacity to low-confidence results and to
      ambiguous or contradictory sources.

  - id: m3-game-assets-server
    task: "2.4"
    scenario: ci
    covers: [2.4-s3, 2.4-k1]
    question: |
      A game studio wrote an MCP server that finds references inside its in-house binary scene format, given
      an asset's path. It needs no credentials. Its author has it in all her projects, but review jobs on a
      fresh checkout list no such tool. Even on her machine, Claude Code usually runs Grep instead and misses
      the binary references. The tool is shown below.

      ```yaml
      name: asset_refs
      description: Searches assets.
      ```

      Which changes are needed?
    options:
      - text: >-
          Move the server's definition from `~/.claude.json` into the repository's `.mcp.json`.
        correct: true
        why: >-
          A server that follows one person across projects is user-scoped. A fresh checkout gets only the
          project's file.
      - text: >-
          Use environment variable expansion in place of the literal token in the server's definition.
        why: >-
          That keeps a secret out of a committed file. This server has no token.
      - text: >-
          Expand the descriptions of the server's tools to explain their capabilities and outputs.
        correct: true
        why: >-
          Nothing tells Claude that the tool sees references that Grep cannot, so it stays with the built-in.
      - text: >-
          Publish a content catalog of the server's data as an MCP resource.
        why: >-
          That cuts exploratory calls to a server. The trouble here is that the tool is not called at all.
      - text: >-
          Replace the custom server with a maintained community server for the same product.
        why: >-
          That suits a standard product. The scene format is the studio's own.
    explanation: >-
      Configuration scope decides who has a tool, and its description decides whether Claude prefers it to a
      built-in.

  - id: m3-tutoring-app-thread
    task: "5.1"
    scenario: ci
    covers: [5.1-k4]
    question: |
      A tutoring company's review bot answers replies to its comments through the Messages API. Threads seldom
      pass six turns or 8,000 tokens. Each reply starts a CI job that builds the request below. Asked "why is
      your second suggestion safer, given the file you opened?", the bot invents a suggestion that it never
      made.

      ```python
      messages = [{
          "role": "user",
          "content": diff + latest_reply,
      }]
      ```

      What should the job do?
    options:
      - text: >-
          Cut each tool result down to the relevant fields before it is appended to the conversation.
        why: >-
          Trimming helps when results crowd the context. These threads are short, and earlier results are not
          being sent at all.
      - text: >-
          Keep each open issue's identifiers and status in a structured layer that is sent with every request.
        why: >-
          That protects key facts in a long, summarized session. Identifiers and statuses would not restore
          the suggestions or the file.
      - text: >-
          Send the complete conversation history with each request, including the earlier tool calls and their
          results.
        correct: true
        why: >-
          Claude sees only what the request contains, and the question refers to earlier turns and a tool
          result.
      - text: >-
          Place the key findings at the start of the aggregated input, with the details under section headers.
        why: >-
          That counters position effects in a long input. The missing material is not in this input anywhere.
    explanation: >-
      The API keeps no conversation state between requests, so coherence depends on sending the history each
      time.
    today: >-
      (2027-01) The API is still stateless by default. A beta `thread` parameter can hold a conversation on
      the server for a short time.
