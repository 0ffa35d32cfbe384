task: "3.1"
questions:
  - id: q-claude-md-personal-style
    scenario: code-generation
    covers: [3.1-k1, 3.1-k2]
    question: >-
      A developer who is learning Rust added "explain each borrow as if to a beginner" to a repository's root
      `CLAUDE.md`. Since the merge, her five teammates get long tutorials with their refactorings and want it
      gone. She still wants those explanations by default, both here and in the three other repositories she
      works in. Where should the instruction go?
    options:
      - text: >-
          In a project-level `.claude/CLAUDE.md` in each of the four repositories.
        why: >-
          That file is committed, so four teams would get the tutorials.
      - text: >-
          In the user-level `~/.claude/CLAUDE.md` on her own machine.
        correct: true
        why: >-
          The user level applies across her projects and is never committed.
      - text: >-
          In a path-specific rule in `.claude/rules/`, scoped to `**/*.rs`.
        why: >-
          A glob selects files, not people. Anyone editing Rust here would load it, and her other repositories
          would not.
      - text: >-
          In a user-scoped skill under `~/.claude/skills/` that she invokes.
        why: >-
          That is private, but it applies on demand and she wants a default.
    explanation: >-
      Choose the level by audience. A standing personal preference belongs at user level.

  - id: q-claude-md-pasted-standards
    scenario: code-generation
    covers: [3.1-k3, 3.1-s2]
    question: >-
      A Go monorepo has 16 packages and seven standards documents, on subjects such as audit logging and retry
      policy. Each package is subject to two or three of them, and only its maintainer knows which.
      Maintainers pasted the text into their packages' `CLAUDE.md` files, and the copies have since drifted
      apart. The team wants one source for each standard, applied automatically, without loading irrelevant
      ones. Which design fits?
    options:
      - text: >-
          The project-level `CLAUDE.md` uses `@import` to pull the seven standards from a shared folder.
        why: >-
          That ends the drift, but imports load with their parent, so each session carries all seven.
      - text: >-
          Each standard becomes a path-specific rule in `.claude/rules/`, with the glob pattern `**/*.go`.
        why: >-
          Every package is written in Go, so this glob loads the whole set everywhere.
      - text: >-
          Each package's directory-level `CLAUDE.md` uses `@import` to pull its standards from a shared
          folder.
        correct: true
        why: >-
          The text exists once, and the selection stays with the person who knows the package.
      - text: >-
          Each standard becomes a project-scoped skill, which developers invoke when they need it.
        why: >-
          Developers would have to know which apply and remember to call them; that is not automatic.
    explanation: >-
      Imports let each package pick from shared standards without copying them.
    today: >-
      (2026-09) An import is written `@path`, relative to the importing file.

  - id: q-claude-md-first-diagnostic
    scenario: developer-productivity
    covers: [3.1-s4]
    question: >-
      An engineer uses Claude Code to scaffold handlers in a legacy monorepo that has several `CLAUDE.md`
      files and imports. One of the imported files describes the team's error wrapper. In some sessions the
      handlers use it throughout; in others Claude seems never to have heard of it. He starts sessions from
      different folders, and one is misbehaving right now. How should he begin to look for the cause?
    options:
      - text: >-
          Run `/compact` and send the same request again.
        why: >-
          Compaction shortens the history. It tells him nothing about which files this session loaded.
      - text: >-
          Reread the imported file for ambiguous wording.
        why: >-
          Ambiguity would give uneven use of the wrapper, not whole sessions with no sign of it.
      - text: >-
          Repeat the request five times and count the misses.
        why: >-
          That measures a failure he has already seen, and does not show whether the file was loaded.
      - text: >-
          Run `/memory` and go through the files it lists.
        correct: true
        why: >-
          Seeing which files loaded separates "never loaded" from "loaded but not followed", which need
          different fixes.
    explanation: >-
      All-or-nothing behavior between sessions points to loading. Verify what is loaded before changing any
      wording.
    today: >-
      (2026-10) `/context` now shows what is loaded; `/memory` lists and opens the files' locations.

  - id: q-claude-md-owners-conflict
    scenario: developer-productivity
    covers: [3.1-k4, 3.1-s3]
    question: >-
      A platform repository's root `CLAUDE.md` mixes guidance on secrets handling, commit hygiene and
      dependency approval. A different group maintains each subject, and they keep colliding in the one file
      and approving each other's edits by accident. The guidance applies to any task anywhere in the
      repository, and its total size is not a concern. How should it be reorganized?
    options:
      - text: >-
          One project-scoped skill for each subject in `.claude/skills/`, with a description.
        why: >-
          Ownership is solved, but the guidance is absent whenever the skill is not invoked.
      - text: >-
          One directory-level `CLAUDE.md` for each subject, in its group's source folder.
        why: >-
          A directory file covers its own subtree, and this guidance is needed everywhere.
      - text: >-
          One path-specific rule for each subject, with `paths` set to its group's code.
        why: >-
          The globs would describe who wrote the guidance, not where it applies, so other work would lose it.
      - text: >-
          One topic file for each subject in `.claude/rules/`, without frontmatter.
        correct: true
        why: >-
          Each group gets its own file, and unscoped rules still load for any task.
    explanation: >-
      Topic files in `.claude/rules/` make a monolithic CLAUDE.md maintainable without narrowing where it
      applies.

  - id: q-claude-md-lead-handover
    scenario: code-generation
    covers: [3.1-k1, 3.1-s1]
    question: >-
      A tech lead is leaving, and two useful passages turn up in her `~/.claude/CLAUDE.md`. One is a logging
      convention for all code in the repository. The other is a long account of row locking that matters only
      inside `services/inventory/`. The team wants each passage to reach everyone automatically, but only for
      the work it concerns. Which two changes achieve that?
    options:
      - text: >-
          Commit the locking account in a directory-level `services/inventory/CLAUDE.md`.
        correct: true
        why: >-
          A directory-level file is shared, yet confined to work in that subtree.
      - text: >-
          Commit the logging convention as a project-scoped `/logging` command.
        why: >-
          It would be shared, but applied only when the command is run.
      - text: >-
          Commit an `@import` of the user-level `~/.claude/CLAUDE.md` in the root `CLAUDE.md`.
        why: >-
          The path points to each reader's own home directory, so her text does not travel.
      - text: >-
          Commit the logging convention in the project-level `CLAUDE.md`.
        correct: true
        why: >-
          The project level reaches each checkout and each task.
      - text: >-
          Commit the locking account in `.claude/rules/inventory.md`, as is.
        why: >-
          Without `paths` frontmatter a rule loads for all work, whatever its name.
    explanation: >-
      Shared instructions go in the repository, at the level whose reach matches the work they concern.

  - id: q-claude-md-old-format-notes
    scenario: developer-productivity
    covers: [3.1-k3, 3.1-k1]
    question: >-
      An engineer has a 900-line document on the old file format of `packages/billing`. Claude Code needs it
      to convert the last such files this afternoon, after which the format is retired. Her teammates work in
      that package daily, on the new format, and she will also be opening sessions in two other repositories
      today. The team usually keeps its `CLAUDE.md` files short by importing long documents. How should she
      supply this one?
    options:
      - text: >-
          Reference the document with an `@import` in the project-level `CLAUDE.md` at the root of the
          repository.
        why: >-
          An import loads with its parent, so each session would carry 900 lines. This suits a standard for
          all of the project's work.
      - text: >-
          Reference the document with an `@import` in the engineer's user-level `~/.claude/CLAUDE.md`, outside
          version control.
        why: >-
          It would load in her other repositories too. This suits a lasting personal preference.
      - text: >-
          Reference the document with an `@import` in the directory-level `CLAUDE.md` of the package that it
          describes.
        why: >-
          Teammates' daily work there would load a retired format. This suits a lasting standard for that
          package.
      - text: >-
          Reference the document in the prompt of the session that needs it, and leave the `CLAUDE.md` files
          alone.
        correct: true
        why: >-
          One session needs it once, so it has no place in standing instructions.
    explanation: >-
      An `@import` keeps a CLAUDE.md modular, but its text still loads wherever that file does. Import what is
      needed repeatedly.
