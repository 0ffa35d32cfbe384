task: "3.6"
questions:
  - id: q-ci-reworded-repeat-comments
    scenario: ci
    covers: [3.6-s3]
    question: >-
      A review job runs on each push. On long-lived pull requests it posts the same concerns again in new
      words, often on shifted lines, and authors have begun to mute it. The team still wants defects caught
      when a later commit breaks earlier code, and wants to know which earlier concerns remain open. What is
      the best change?
    options:
      - text: >-
          Supply just the latest commit's diff and ask for a review of those lines.
        why: >-
          Repeats fall, but so does sight of earlier code and of the concerns still open.
      - text: >-
          Drop any finding whose file, line and text match a posted comment.
        why: >-
          The repeats are reworded and on shifted lines, so they would not match.
      - text: >-
          Add a rule to `CLAUDE.md` against raising the same concern a second time.
        why: >-
          A fresh run does not know what earlier runs raised, so it cannot comply.
      - text: >-
          Supply the earlier findings and ask for just what is new or unresolved.
        correct: true
        why: >-
          Claude can recognize a concern despite new wording, and still sees the whole change.
    explanation: >-
      A CI run has no memory of the previous one. Put the previous findings in its context and say what to do
      with them.

  - id: q-ci-generated-tests-rejected
    scenario: ci
    covers: [3.6-s4, 3.6-s5]
    question: >-
      A job gives Claude Code the source files changed in a pull request and asks for tests. Maintainers
      reject most of them. About half repeat scenarios that the suite already has. The rest check trivial
      accessors, or build shipment records by hand although the project has fixtures for them. All of the
      tests run and pass. Which two changes address these causes?
    options:
      - text: >-
          Require the generated tests to raise line coverage on each run.
        why: >-
          Testing trivial accessors is the easiest way to meet that target.
      - text: >-
          Include the changed modules' existing test files in the job's context.
        correct: true
        why: >-
          Claude can see which scenarios are covered and aim at the gaps.
      - text: >-
          Add a step that rewrites hand-built records to use the fixtures.
        why: >-
          It repairs one symptom afterward, and the trivial tests keep coming.
      - text: >-
          Record the team's testing standards and available fixtures in `CLAUDE.md`.
        correct: true
        why: >-
          Each run then knows what makes a test worthwhile and which fixtures it can reuse.
      - text: >-
          Drop each generated test whose name already appears in the suite.
        why: >-
          A repeated scenario usually arrives under a new name, so it would get through.
    explanation: >-
      Both faults are missing context: existing tests show what is covered, and CLAUDE.md says what is worth
      adding.
    today: >-
      (2026-10) A run with `--bare`, now advised for CI, skips CLAUDE.md and needs that guidance passed
      explicitly.

  - id: q-ci-criteria-in-three-prompts
    scenario: ci
    covers: [3.6-k3]
    question: >-
      Three pipeline jobs call Claude Code in non-interactive mode: one reviews, one writes tests and one
      proposes fixes. Each has the team's coding and testing standards pasted into its prompt, and the copies
      now disagree, so the review job rejects what the fix job writes. Developers' local sessions know none of
      it. The team wants one definition that all of these pick up automatically. Where should it go?
    options:
      - text: >-
          In a pipeline variable that the three jobs include in their `--print` prompts.
        why: >-
          The jobs would agree, but local sessions would still know nothing.
      - text: >-
          In the user-level `~/.claude/CLAUDE.md` on the runners' machine image.
        why: >-
          That reaches the runners' account alone, and changes bypass the repository's review.
      - text: >-
          In the project-level `CLAUDE.md` at the root of the repository.
        correct: true
        why: >-
          Each checkout has it, whether on a runner or on a laptop.
      - text: >-
          In a project-scoped command that developers run before they push.
        why: >-
          It loads on demand, so neither the jobs nor ordinary sessions would have it by default.
    explanation: >-
      The project CLAUDE.md gives CI runs the same standing context as interactive sessions.
    today: >-
      (2026-10) `--bare`, now advised for CI, skips CLAUDE.md; such a job has to be passed the file
      explicitly.

  - id: q-ci-json-without-schema
    scenario: ci
    covers: [3.6-k2, 3.6-s2]
    question: >-
      A job runs `claude -p` with `--output-format json`, and a script turns the findings into inline pull
      request comments. The outer JSON always parses. Inside it, though, the findings come sometimes as a
      Markdown list and sometimes as objects, with the location under `line`, `lineNumber` or `position`.
      About one run in eight posts nothing. What is the most reliable fix?
    options:
      - text: >-
          Add a few-shot example to `CLAUDE.md`, showing a finding with file, line and message keys.
        why: >-
          An example makes the shape more likely, but nothing checks it.
      - text: >-
          Add `--json-schema`, with a required file, line and message for each finding.
        correct: true
        why: >-
          The findings then arrive in one declared structure that the script can rely on.
      - text: >-
          Extend the script to accept the list form and the three location keys.
        why: >-
          That covers the variants seen so far and fails on the next.
      - text: >-
          Change to `--output-format stream-json` and read findings as they arrive.
        why: >-
          That changes how output is delivered, not how the findings are structured.
    explanation: >-
      `--output-format json` makes the reply parseable; `--json-schema` fixes the shape of the data in it.
      Automation needs both.

  - id: q-ci-two-lists
    scenario: ci
    covers: [3.6-k3, 3.6-s5]
    question: >-
      A nightly job runs `claude -p` to write tests, and needs two short lists. One names the project's 15
      shared fixtures and changes a few times a year. The other names the target modules, which a coverage
      step picks minutes earlier. The job's owner likes to keep its inputs together in the pipeline file.
      Meanwhile, reviewers notice that tests from developers' own Claude Code sessions keep building records
      by hand. Where should the lists go?
    options:
      - text: >-
          Commit both the fixture list and the list of target modules in the project-level `CLAUDE.md` of the
          repository.
        why: >-
          A committed target list would be out of date by the next run. This would fit if both lists were
          standing facts.
      - text: >-
          Commit the fixture list in the project-level `CLAUDE.md`, and pass the target modules in the job's
          prompt.
        correct: true
        why: >-
          The fixtures are standing context that local sessions need too, while the targets belong to one run.
      - text: >-
          Commit the list of target modules in the project-level `CLAUDE.md`, and pass the fixture list in the
          job's prompt.
        why: >-
          This commits the list that changes nightly and hides the other from developers. It suits the
          opposite lifetimes.
      - text: >-
          Pass both the fixture list and the list of target modules in the prompt that the job builds for each
          run.
        why: >-
          The job would work, but developers' sessions would still not know the fixtures. It would fit if the
          job alone needed them.
    explanation: >-
      CLAUDE.md gives both CI and interactive sessions the project's standing context. Facts about a single
      run go in that run's prompt.
    today: >-
      (2026-10) A run with `--bare`, now advised for CI, skips CLAUDE.md and needs that guidance passed
      explicitly.
