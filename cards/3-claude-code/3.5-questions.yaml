task: "3.5"
questions:
  - id: q-refine-legacy-key-renaming
    scenario: code-generation
    covers: [3.5-k1, 3.5-s1]
    question: >-
      A developer asks Claude Code for a script that rewrites translation keys into "short, dotted,
      feature-first names". Three attempts give three naming schemes, each a fair reading of the request,
      although she has lengthened the description each time. She knows exactly what any given key should
      become. What should her next message contain?
    options:
      - text: >-
          Explicit criteria in prose, defining "short" and "feature-first" more fully.
        why: >-
          She has already tried more prose, and each version left room for another reading.
      - text: >-
          A request to design the script in plan mode before writing any more code.
        why: >-
          A plan would rest on the same ambiguous description.
      - text: >-
          Three input/output examples, each an existing key beside its new name.
        correct: true
        why: >-
          Pairs show the order, separators and abbreviations that her adjectives leave open.
      - text: >-
          Three negative examples, which are the rejected schemes marked as ones to avoid.
        why: >-
          That rules out three readings and leaves the intended one unshown.
    explanation: >-
      When you know the target but prose keeps being read differently, show two or three input/output
      examples.

  - id: q-refine-first-offline-sync
    scenario: code-generation
    covers: [3.5-k3, 3.5-s3]
    question: >-
      A web developer has to add offline editing to a new field-inspection app, and has never built
      synchronization before. The ticket says only "inspectors can work without signal". He can get product
      decisions quickly, but does not know which ones are needed, and fears finding the gaps after release.
      How should he start with Claude Code?
    options:
      - text: >-
          Use test-driven iteration: write a suite from the ticket, and have Claude work against it.
        why: >-
          His tests would cover just the cases he already knows about.
      - text: >-
          Use input/output examples: show Claude three records before and after they are synced.
        why: >-
          Examples convey a known transformation. He does not yet know what the hard cases are.
      - text: >-
          Use direct execution: have Claude build a first version, and refine it as testers report faults.
        why: >-
          Design gaps such as conflicting edits would surface late, if testers hit them at all.
      - text: >-
          Use the interview pattern: have Claude question him about the requirements before it writes code.
        correct: true
        why: >-
          Its questions can raise conflicts, retries and stale data while they are cheap to decide.
    explanation: >-
      In an unfamiliar domain, the interview pattern brings out considerations that you could not have put in
      a prompt or a test.

  - id: q-refine-fixes-undo-each-other
    scenario: developer-productivity
    covers: [3.5-k4, 3.5-s5]
    question: >-
      Claude Code generated a job runner with three faults: timeouts fire early, retries run a job twice, and
      locks expire during long jobs. The engineer has reported them one per message, each with a clear
      reproduction. Raising the timeout made more locks expire; extending the locks stalled the retries;
      repairing the retries brought back the early timeouts. What should she do next?
    options:
      - text: >-
          Report the faults in a new order, beginning with the lock expiry.
        why: >-
          In any order, each fix is chosen without the other two constraints in view.
      - text: >-
          Report the faults in a single message, with the details of each.
        correct: true
        why: >-
          Claude can then choose timeout, lock and retry behavior as one design.
      - text: >-
          Report the faults at the same time, each to a subagent of its own.
        why: >-
          Isolation removes the very knowledge that each fix needs about the others.
      - text: >-
          Discard the runner and generate it again from the original prompt.
        why: >-
          The prompt that produced these faults says nothing about them, so what she has learned is lost.
    explanation: >-
      Fixes that keep undoing one another are a sign of interacting problems, which belong in a single
      message.

  - id: q-refine-unrelated-faults
    scenario: ci
    covers: [3.5-k4, 3.5-s5]
    question: >-
      An engineer is refining a pipeline helper that Claude Code wrote. It miscounts skipped tests, links to
      the wrong artifact page and prints times in the wrong zone. The faults are well understood, lie in
      separate functions and share no state. Each fix needs its own check against a live pipeline, and she
      wants any regression to be easy to attribute. How should she proceed?
    options:
      - text: >-
          Iterate sequentially: request one fix, verify it, then go on to the next.
        correct: true
        why: >-
          The faults are independent, so small rounds lose nothing and tie each result to one change.
      - text: >-
          Request the three fixes together, in a single detailed message.
        why: >-
          That suits faults that interact. Here it only makes a regression harder to trace.
      - text: >-
          Use plan mode to work out a redesign that removes the three faults.
        why: >-
          They have no common cause for a redesign to remove.
      - text: >-
          Have Claude regenerate the helper from a fuller prompt.
        why: >-
          A rewrite puts working code at risk and changes everything at once.
    explanation: >-
      Independent problems are best fixed in sequence. A single message is for fixes that affect each other.

  - id: q-refine-overnight-shift
    scenario: developer-productivity
    covers: [3.5-s4]
    question: >-
      Claude Code wrote a converter for a legacy shift file. It is correct except for shifts that cross
      midnight, which come out with negative lengths. Told twice to "handle overnight shifts properly", Claude
      first dropped them and then clamped them to zero. The engineer knows that such a shift should become two
      rows, one for each day. What is the most effective next message?
    options:
      - text: >-
          A test that no overnight shift comes out with a negative length.
        why: >-
          Dropping and clamping both pass that test, and both are wrong.
      - text: >-
          A test that pairs a 22:00 to 06:00 shift with its expected output.
        correct: true
        why: >-
          It defines the right result exactly, and Claude can run it to check the fix.
      - text: >-
          A test that the converted file has more rows than the original one.
        why: >-
          Any duplication or split would pass, wherever the cut fell and whatever the lengths.
      - text: >-
          A test that a 22:00 to 06:00 shift converts without being dropped.
        why: >-
          The input is concrete, but the right result is still unstated, and clamping passes.
    explanation: >-
      For a stubborn edge case, give a specific input together with its expected output.

  - id: q-refine-matcher-regressions
    scenario: code-generation
    covers: [3.5-k2, 3.5-s2]
    question: >-
      A team is about to have Claude Code rewrite a URL route matcher. The requirements are fully known:
      documented precedence, awkward cases such as encoded slashes, and 50,000 lookups a second. In an earlier
      try, developers judged each draft by eye and replied "still not right", and drafts kept breaking what
      had worked before. Which two practices will best make the rounds converge?
    options:
      - text: >-
          Have Claude derive a test suite from the requirements before it drafts.
        correct: true
        why: >-
          Each requirement, speed included, becomes a fixed check, so a regression shows at once.
      - text: >-
          Answer each draft by sharing the test failures that it produced.
        correct: true
        why: >-
          A failure tells Claude exactly which behavior is off and by how much.
      - text: >-
          Use the interview pattern on the team's requirements before each draft.
        why: >-
          The requirements are already known. What is missing is a check against them.
      - text: >-
          Have Claude derive a test suite from its draft once that is finished.
        why: >-
          Tests taken from the code tend to enshrine its mistakes.
      - text: >-
          Answer each draft by restating the precedence, awkward cases and speed.
        why: >-
          Repeating the target does not say where this draft misses it, or catch what it broke.
    explanation: >-
      Test-driven iteration has two halves: a suite written first, and its failures as the feedback for each
      round.

  - id: q-refine-help-text-voice
    scenario: code-generation
    covers: [3.5-k1, 3.5-s1, 3.4-k1]
    question: >-
      A developer wants the help text of 70 commands moved out of the code and put in a friendlier voice. It
      could live in one catalog, in files beside each command or in the docs build, depending on how three
      legacy loaders work. She knows just what she wants users to see and can rewrite any entry on sight,
      though many phrasings would do. Her descriptions of the voice have been read differently each time. The
      repository has a thorough test suite. How should she proceed?
    options:
      - text: >-
          Begin with the interview pattern, then use test-driven iteration, sharing the failures with Claude
          after each draft.
        why: >-
          She has no hidden requirements, and a test cannot judge a voice. This suits an unfamiliar domain
          with checkable results.
      - text: >-
          Begin with the interview pattern, then give two or three input/output examples and check the result
          by eye.
        why: >-
          The examples are right, but the storage question is answered by the code, not by her. An interview
          suits unclear requirements.
      - text: >-
          Begin in plan mode, then use test-driven iteration, sharing the failures with Claude after each
          draft.
        why: >-
          The planning is right, but many phrasings are acceptable, so no assertion captures the voice. Tests
          suit exact behavior.
      - text: >-
          Begin in plan mode, then give two or three input/output examples and check the result by eye.
        correct: true
        why: >-
          Planning settles where the text lives, and sample rewrites convey what her descriptions could not.
    explanation: >-
      Match a technique to each unknown: plan mode for a design that depends on the code, and input/output
      examples for a transformation that prose fails to pin down.
