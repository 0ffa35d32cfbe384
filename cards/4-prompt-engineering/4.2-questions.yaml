task: "4.2"
questions:
  - id: q-fewshot-return-or-warranty
    scenario: customer-support
    covers: [4.2-k2, 4.2-s1]
    question: >-
      For late deliveries, your support agent chooses between `resend_parcel` and `trace_parcel`, both well
      described. Plain requests go to the right tool. For ambiguous ones, the prompt has three few-shot
      examples, each a customer message followed by just a tool name. Close copies of these are handled well,
      but new wordings arrive daily and the agent seizes on incidental details: any mention of a birthday gets
      a resend, as in one example. How should you change the examples?
    options:
      - text: >-
          Swap them for clear-cut requests that have no incidental details.
        why: >-
          Clear-cut requests already work. These would cost tokens without showing how to settle a borderline
          one.
      - text: >-
          Keep the three, and give in each the reasoning for rejecting the other tool.
        correct: true
        why: >-
          The reasoning shows which facts decided the case, and that carries over to new wordings.
      - text: >-
          Extend them to thirty, one for each wording misrouted so far.
        why: >-
          The prompt would chase each day's wordings, and Claude would still have to guess what decides a
          case.
      - text: >-
          Keep the three, and remove the birthday so that they generalize.
        why: >-
          That removes one false cue. With the real grounds still unstated, Claude can seize on another.
    explanation: >-
      A few examples of ambiguous cases generalize when each explains why its choice beat the plausible
      alternative. Bare labels invite matching on surface details.
    today: >-
      (2027-01) The exam's figure is 2 to 4 examples. Anthropic's general prompting advice suggests 3 to 5.

  - id: q-fewshot-notice-period-missed
    scenario: data-extraction
    covers: [4.2-s5, 4.2-s4]
    question: >-
      An extractor reads employment contracts. `notice_period` is right when the contract has a "Termination"
      heading, but comes back as an empty string for a fifth of them. You read fifty of those, and each one
      states the period: in a benefits table, in a letter-style paragraph, or as "either side may end this
      with a month's warning". The instructions already define the field in detail. What is the best fix?
    options:
      - text: >-
          Make the field nullable, so that empty results are recorded as absent.
        why: >-
          That suits values the source lacks. These are present, so it would record a miss as a fact.
      - text: >-
          Reject empty strings, and retry with error feedback until a value is returned.
        why: >-
          It demands a value without helping Claude to find one, which invites a guess.
      - text: >-
          Add few-shot examples from the contracts that it extracts correctly.
        why: >-
          They would show the one layout that already works, and tie the field more firmly to that heading.
      - text: >-
          Add few-shot examples from contracts with a range of document structures.
        correct: true
        why: >-
          They show what the value looks like outside the one layout that Claude handles.
    explanation: >-
      For a value that is present but missed, demonstrate extraction from varied layouts. Keep nullable fields
      for values that are really absent.

  - id: q-fewshot-vague-fix-field
    scenario: ci
    covers: [4.2-k1, 4.2-s2]
    question: >-
      Your review job returns schema-valid findings with location, issue, severity and fix fields, and
      developers agree that the issues are real. But the fix field ranges from an exact one-line patch to
      "consider improving this logic", and the issue field from one sentence to an essay. Two rounds of more
      detailed writing guidance have changed little. What is most likely to make the comments consistently
      actionable?
    options:
      - text: >-
          Add few-shot examples of complete findings, written the way that you want them.
        correct: true
        why: >-
          Examples convey length and specificity, which the descriptions have failed to pin down.
      - text: >-
          Give the JSON schema a minimum and a maximum length for both fields.
        why: >-
          A vague suggestion can be exactly the right length. A schema cannot demand usefulness.
      - text: >-
          Restate the guidance as a checklist of explicit criteria at the prompt's end.
        why: >-
          It is a third round of the approach that has failed twice.
      - text: >-
          Narrow the explicit criteria for which kinds of issue are to be reported.
        why: >-
          The right issues are being reported already. The fault is in how they are written up.
    explanation: >-
      When detailed instructions still give uneven output, demonstrate the output.

  - id: q-fewshot-field-report-figures
    scenario: research
    covers: [4.2-k4, 4.2-s4]
    question: >-
      The document analysis subagent pulls participant counts from studies. Its two few-shot examples are both
      journal articles with an exact count in a methods table. On charity field reports it goes wrong in two
      ways: "a few dozen households" becomes 36, and counts that are mentioned midway through a narrative are
      missed. The schema already allows approximate text and null. Which two examples should you add?
    options:
      - text: >-
          A report whose loose wording is kept as it is and marked approximate.
        correct: true
        why: >-
          It shows that an informal amount should be preserved, not turned into an invented number.
      - text: >-
          A journal article from another discipline with its count in a table.
        why: >-
          The subject changes but the structure does not, and that structure already works.
      - text: >-
          A report whose loose wording is converted to the likeliest exact figure.
        why: >-
          This would teach the very hallucination that you want to stop.
      - text: >-
          A report whose count is picked out of a paragraph of running text.
        correct: true
        why: >-
          It shows that the value can sit outside a methods table.
      - text: >-
          A report with no methods table, for which the count is returned as null.
        why: >-
          It would teach that no table means no count, and so reinforce the misses.
    explanation: >-
      Choose examples to match the failures: informal measurements, and document structures that the present
      examples do not show.

  - id: q-fewshot-one-sided-sleeps
    scenario: ci
    covers: [4.2-s3, 4.2-k3]
    question: >-
      To catch flaky tests, your review prompt defines the problem as depending on real elapsed time and shows
      three examples, each a flagged test that calls `sleep`. The reviewer now also flags tests that sleep on
      a fake clock, which are deterministic. Each team has its own fake-clock helpers, and new ones keep
      appearing. You want fewer false positives without missing truly flaky tests. What should you do?
    options:
      - text: >-
          Add explicit criteria that list the current fake-clock helpers by name as exceptions.
        why: >-
          The list is out of date as soon as a team writes another helper.
      - text: >-
          Add few-shot examples of flagged tests that show other kinds of timing dependence.
        why: >-
          More positives still leave the acceptable side of the line unshown.
      - text: >-
          Add a few-shot example of a similar, acceptable test, with a note on why it is stable.
        correct: true
        why: >-
          The contrast shows that real time is what matters, and that applies to helpers Claude has never
          seen.
      - text: >-
          Tell the reviewer to flag a sleep only when it has high confidence in the flakiness.
        why: >-
          Its examples all say that a sleep is a defect, so it may well be sure.
    explanation: >-
      Examples from one side of a boundary teach surface features. Contrasting acceptable code with a real
      defect lowers false positives and still generalizes.

  - id: q-fewshot-pick-the-fault
    scenario: developer-productivity
    covers: [4.2-k2, 4.2-k3]
    question: >-
      You maintain an agent that helps engineers to clean up a legacy codebase. A month of transcripts shows
      four recurring faults, and a colleague proposes adding few-shot examples to the system prompt for each
      of them. You think that three of the faults have a more direct remedy. For which one are examples the
      best fix?
    options:
      - text: >-
          It sometimes runs a schema migration before the mandatory backup has finished.
        why: >-
          An order that must always hold needs a programmatic prerequisite. Examples only improve the odds.
      - text: >-
          It mixes up two search tools, each of which is described as "Searches the code".
        why: >-
          The cause is the descriptions. Rewrite them before spending tokens on examples.
      - text: >-
          Its inventory, requested as JSON in plain text, occasionally fails to parse.
        why: >-
          Tool use with a schema removes syntax errors; examples would only make them rarer.
      - text: >-
          It applies your clear dead-code rule unevenly to functions with indirect callers.
        correct: true
        why: >-
          The rule exists and the hard cases need judgment, which is what reasoned examples teach.
    explanation: >-
      Pick the remedy by the cause. Few-shot examples are for judgment on ambiguous cases, not for guarantees
      or for missing descriptions.
