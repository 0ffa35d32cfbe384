task: "2.5"
questions:
  - id: q-builtin-repeated-blocks
    scenario: code-generation
    covers: [2.5-k4, 2.5-s3]
    question: >-
      Claude Code has to change `retries: 2` to `retries: 6` in the third of five blocks in a 140-line test
      fixture. The blocks are identical, line for line, and the other four must stay as they are. Its Edit
      call fails because the text to be replaced occurs more than once. Which approach will make the change
      reliably?
    options:
      - text: >-
          Read the file, then Write it back in full with that block changed.
        correct: true
        why: >-
          A whole-file write needs no unique anchor, and at 140 lines it is cheap.
      - text: >-
          Grep for the line's number, then give Edit that number as its target.
        why: >-
          Edit locates its target by text. It does not take a line number.
      - text: >-
          Repeat the same Edit three times so that it reaches the third match.
        why: >-
          Edit does not step through matches. Each attempt fails on the same ambiguity.
      - text: >-
          Call Write on the file with just the corrected block as its content.
        why: >-
          Write replaces the whole file, so the other four blocks would be lost.
    explanation: >-
      When Edit has no unique text to anchor on, fall back to Read followed by Write.
    today: >-
      (2026-10) Claude Code's usual remedy is to lengthen `old_string` until it matches once. `replace_all:
      true` is for changing each match.

  - id: q-builtin-trace-reset-flow
    scenario: developer-productivity
    covers: [2.5-s4, 2.5-k1]
    question: >-
      An engineer asks your agent how a password reset travels through a legacy service of 2,600 files. She
      knows that it starts with a request to `/account/reset`. File names are mostly uninformative, such as
      `handler2.py` and `common.py`, and the documentation is years out of date. She wants to ask follow-up
      questions in the same session. How should the agent begin?
    options:
      - text: >-
          Glob for paths containing "reset", then Read the matches.
        why: >-
          The file names say little, so most of the flow is in files that this would miss.
      - text: >-
          Read the source folders in turn, building a full picture first.
        why: >-
          The context would fill with unrelated code long before the follow-up questions.
      - text: >-
          Grep for the route, then Read its handler and follow the imports.
        correct: true
        why: >-
          The route is known text, and each file then points to the next, leaving room for follow-up
          questions.
      - text: >-
          Grep for "password", then Read the files that mention it.
        why: >-
          A broad word pulls in many unrelated files, and misses shared steps that never use it.
    explanation: >-
      Build understanding incrementally: search for an entry point, then read along the path that the code
      takes.
    today: >-
      (2027-01) On macOS and Linux, Claude Code runs these searches through Bash unless you enable Grep and
      Glob. Listing them in `--tools` or `--allowedTools` does that.

  - id: q-builtin-missing-rollbacks
    scenario: ci
    covers: [2.5-k2, 2.5-s2]
    question: >-
      A pipeline check asks Claude Code to flag database migrations that have no rollback. By convention, each
      `NAME.up.sql` has a `NAME.down.sql` beside it. Migrations sit at varying depths under dozens of service
      folders, and nothing inside the files marks their direction or mentions their partner. The check should
      use as little context as possible. How should Claude gather what it needs?
    options:
      - text: >-
          Glob for `**/*.up.sql` and `**/*.down.sql`, then compare the lists.
        correct: true
        why: >-
          The answer lies wholly in the paths, and `**` reaches any depth without opening a file.
      - text: >-
          Grep file contents for `.down.sql`, then list the files with no match.
        why: >-
          The files do not mention their partners, so each migration would look unpaired.
      - text: >-
          Glob for `**/*.sql`, then Read each result to see what it reverses.
        why: >-
          This finds the files but then loads them all, to learn what their names already say.
      - text: >-
          Glob for `*/*.up.sql` and `*/*.down.sql`, then compare the lists.
        why: >-
          A single `*` spans one folder level, so deeper migrations are missed.
    explanation: >-
      A question about file names is a job for Glob. Open or search contents only when the answer is inside
      the files.
    today: >-
      (2027-01) On macOS and Linux, Claude Code runs these searches through Bash unless you enable Grep and
      Glob. Listing them in `--tools` or `--allowedTools` does that.

  - id: q-builtin-aliased-callers
    scenario: developer-productivity
    covers: [2.5-s5]
    question: >-
      Before changing the signature of `round_money`, your agent must list exactly the code that calls it,
      directly or not. A Grep for the name finds the definition, two direct calls, and a few lines in each of
      three general-purpose wrapper modules. Engineers say that dozens of features rely on the function, many
      of them without tests. What should the agent do next?
    options:
      - text: >-
          Grep for `round_money` again, ignoring case and word boundaries.
        why: >-
          A looser match on the original name still misses aliases that are different words.
      - text: >-
          Change the signature, run the tests, and list the callers that fail.
        why: >-
          Many of the callers have no tests, so they would break unnoticed.
      - text: >-
          Grep for imports of the wrapper modules, and list those files as the callers.
        why: >-
          The wrappers serve many purposes, so importing one does not show that a file uses this function.
      - text: >-
          Read the wrapper modules, and Grep for each name that they export it under.
        correct: true
        why: >-
          The missing callers use those names, so each name needs a search of its own.
    explanation: >-
      To trace usage through wrappers, first collect the exported names and then search for each one.
    today: >-
      (2027-01) On macOS and Linux, Claude Code runs these searches through Bash unless you enable Grep and
      Glob. Listing them in `--tools` or `--allowedTools` does that.

  - id: q-builtin-one-constant
    scenario: code-generation
    covers: [2.5-k3]
    question: >-
      A developer asks Claude Code to raise one limit in a 3,200-line settings module that it has just read.
      The line `MAX_UPLOAD_MB = 25` appears once, although the number 25 appears in many other places. The
      module is maintained by hand, and reviewers want a diff that shows this change and nothing else. How
      should Claude make the change?
    options:
      - text: >-
          Edit, with just the number 25 as the text to be replaced.
        why: >-
          The number occurs many times, so it cannot identify the spot.
      - text: >-
          Edit, with the whole assignment as the text to replace.
        correct: true
        why: >-
          That text is unique, so Edit changes this line and leaves the rest alone.
      - text: >-
          Write, with the full module regenerated around the new value.
        why: >-
          This is the fallback for when no unique anchor exists. Here it reproduces 3,200 lines and risks
          stray changes.
      - text: >-
          Write, with the new assignment as the content for that path.
        why: >-
          Write does not patch. The module would be reduced to that line.
    explanation: >-
      Edit is the default for a targeted change with a unique anchor. Keep whole-file writes for new files and
      for changes that Edit cannot locate.

  - id: q-builtin-error-origin
    scenario: developer-productivity
    covers: [2.5-k1, 2.5-s1]
    question: >-
      An on-call engineer gives your agent one log line, "Batch 88213 rejected: ledger period is closed", and
      asks which code produced it. There is no stack trace. The batch number differs in each occurrence, while
      the rest of the wording stays the same. The repository holds several thousand files in three languages,
      and nobody knows which service is responsible. What is the best first move?
    options:
      - text: >-
          Grep the repository for the whole log line as given.
        why: >-
          The batch number is filled in at run time, so the complete line will not be in the source.
      - text: >-
          Grep the repository for "ledger period is closed".
        correct: true
        why: >-
          The fixed part of the message is likely to appear in the source, whatever the language or file name.
      - text: >-
          Glob for files with "ledger" or "batch" in their names.
        why: >-
          This guesses at file names when you already have text from inside the file.
      - text: >-
          Read each service's entry point and follow its imports.
        why: >-
          Tracing comes after a search has found a starting point. Without one, it reads much of the
          repository.
    explanation: >-
      To find where a message comes from, search file contents for the part of it that does not vary.
    today: >-
      (2027-01) On macOS and Linux, Claude Code runs these searches through Bash unless you enable Grep and
      Glob. Listing them in `--tools` or `--allowedTools` does that.

  - id: q-builtin-numbered-fixtures
    scenario: code-generation
    covers: [2.5-k1, 2.5-k4, 2.5-s3]
    question: >-
      Claude Code must change one line in each test fixture that has the setting `region: north`. About a
      dozen of the 900 fixtures do, and all have names such as `case-0417.yaml`. Each consists of ten identical
      copies of a six-line block and nothing else, and just the fifth copy is to change. On one of them, a
      trial Edit was rejected even when it quoted that block together with the blocks on either side. How
      should Claude do the job?
    options:
      - text: >-
          Find the files with Glob, then change each one with an Edit call anchored on text that is unique in
          it.
        why: >-
          The names do not reveal the setting, and the anchor is not unique. This suits files known by name,
          with distinctive text.
      - text: >-
          Find the files with Glob, then Read each one and Write it back in full with the change made.
        why: >-
          The way of changing them is right, but Glob cannot tell which dozen matter. It would if the region
          were in the name.
      - text: >-
          Find the files with Grep, then change each one with an Edit call anchored on text that is unique in
          it.
        why: >-
          The search is right, but the surrounding text repeats too, so even a widened anchor matches several
          times. Edit would be best if the line or its neighbors were unique.
      - text: >-
          Find the files with Grep, then Read each one and Write it back in full with the change made.
        correct: true
        why: >-
          The files are identified by their contents, and a whole-file write needs no unique anchor.
    explanation: >-
      Make two separate choices: Grep for contents or Glob for paths, then Edit for a unique anchor or Read
      and Write without one.
    today: >-
      (2027-01) Claude Code's usual remedy is to lengthen `old_string` until it matches once. On macOS and
      Linux it searches through Bash unless Grep and Glob are enabled.
