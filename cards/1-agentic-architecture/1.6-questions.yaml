task: "1.6"
questions:
  - id: q-decompose-fixed-stages
    scenario: data-extraction
    covers: [1.6-k1, 1.6-s1]
    question: >-
      Each shipping manifest needs the same three things, in order: extract the line items, convert their
      units, and assign tariff categories to the converted items. One long prompt does it all, and sometimes
      skimps on a stage. When a category is wrong, you cannot tell where the error began. Auditors want each
      manifest processed in the same way. Which design fits?
    options:
      - text: >-
          Adaptive decomposition, in which a planning agent chooses the stages after it has read each
          manifest.
        why: >-
          There is nothing to discover about the stages, and the auditors want no variation.
      - text: >-
          Prompt chaining, in which each of three calls has its output checked before it feeds the next.
        correct: true
        why: >-
          The stages are known and ordered. Each gets full attention and leaves a result that you can inspect.
      - text: >-
          Parallel subagents, one for each of the three stages, whose outputs a coordinator merges.
        why: >-
          Each stage needs the previous one's output, so they cannot run side by side.
      - text: >-
          Multi-instance voting, in which the long prompt runs three times and the majority answer is kept.
        why: >-
          Each run has the same overload, and a vote does not show where an error began.
    explanation: >-
      Predictable, dependent steps call for prompt chaining, which also gives you a checkpoint between them.

  - id: q-decompose-follow-the-lead
    scenario: research
    covers: [1.6-k3, 1.6-k1, 1.6-s1]
    question: >-
      Your system investigates why a company's margins fell by running fixed steps: read the filings, scan the
      news, compare competitors, write up. In one run, the filings revealed a dispute with a sole supplier.
      The later steps ran as scripted, and the report gave the dispute one line. Other cases have hinged on a
      recall, a currency peg and a lawsuit. What should you change?
    options:
      - text: >-
          Extend the fixed sequential pipeline with steps for suppliers, recalls, currencies and lawsuits.
        why: >-
          That covers past surprises at a cost to each run, and misses the next new one.
      - text: >-
          Have the coordinator tailor its task decomposition to the company up front, and hold to that plan.
        why: >-
          The plan would be written before the filings reveal the lead.
      - text: >-
          Have the coordinator adapt its task decomposition, generating the next subtasks from what each step
          finds.
        correct: true
        why: >-
          The decisive lead differs by case and appears midway, so the plan has to be able to grow around it.
      - text: >-
          Give the report writer explicit criteria for devoting more space to unexpected findings.
        why: >-
          Nobody researched the dispute, so the writer has nothing more to say about it.
    explanation: >-
      An open-ended investigation needs adaptive decomposition, in which findings generate the next subtasks.

  - id: q-decompose-cross-file-miss
    scenario: ci
    covers: [1.6-k2, 1.6-s2]
    question: >-
      Your pipeline reviews each changed file in its own call, with consistently thorough results. A last call
      then gets the whole diff and the same forty-point checklist, plus a line asking whether the files work
      together. On 30-file changes, which fill a third of its context window, it repeats some local findings,
      contradicts others and overlooks mismatched interfaces. How should you change the last call?
    options:
      - text: >-
          Move it to a model with a larger context window, to relieve the attention dilution.
        why: >-
          The diff already fits. More room does not concentrate attention that is spread over forty checks in
          thirty files.
      - text: >-
          Limit it to a cross-file integration pass that traces calls and data between modules.
        correct: true
        why: >-
          The local checks have been done. Without them, its attention goes to the faults that no other call
          can see.
      - text: >-
          Run it as a cross-file integration pass over the per-file findings, in place of the diff.
        why: >-
          A mismatch looks correct from each side, so the findings hold no trace of it.
      - text: >-
          Make it a multi-pass review of three calls, with ten of the changed files in each.
        why: >-
          It would still redo the local checks, and the two sides of an interface could land in different
          groups.
    explanation: >-
      Each pass of a chained review has one job. An integration pass that repeats the local review brings back
      the attention dilution that the split removed.

  - id: q-decompose-map-first
    scenario: developer-productivity
    covers: [1.6-s3]
    question: >-
      You ask an agent to make a twelve-year-old warehouse application easier to operate by improving its
      error handling. There are about 900 source files and no architecture notes, and earlier changes have had
      surprising effects in distant modules. The budget allows changes to perhaps a tenth of the code. How
      should the agent organize the work?
    options:
      - text: >-
          Draft a standard, pilot it on one folder, then roll it out folder by folder as a fixed sequential
          pipeline.
        why: >-
          The budget runs out a tenth of the way in, wherever the important code happens to be.
      - text: >-
          Map the structure, specify each change up front, then hand the changes to parallel subagents.
        why: >-
          The survey is right, but a list fixed in advance cannot respond to dependencies that the changes
          expose.
      - text: >-
          Read each file, score its error handling, then work through a prioritized plan from the lowest score
          up.
        why: >-
          That spends heavily on reading, and the worst-written files need not be those whose failures matter.
      - text: >-
          Map the structure, prioritize the high-impact modules, then revise the plan after each round of
          fixes.
        correct: true
        why: >-
          The survey shows where a limited budget does most good, and the plan can change as dependencies
          emerge.
    explanation: >-
      Adaptive decomposition of open-ended work starts with mapping the structure, then finding the
      high-impact areas, then a prioritized plan that stays open to change.

  - id: q-decompose-diagnose-dilution
    scenario: code-generation
    covers: [1.6-s2, 1.6-k2]
    question: >-
      After generating 26 request handlers, you ask the same Claude Code session to check them against a short
      security checklist. It approves several that a colleague later finds to lack a permission check. You can
      think of more than one explanation, so before redesigning the review you rerun it with one thing changed
      each time. Which result would point to attention dilution as the cause?
    options:
      - text: >-
          The misses stop when the handlers are submitted one by one.
        correct: true
        why: >-
          The reviewer and the checklist are the same, so the amount under review in one pass was the problem.
      - text: >-
          The misses stop when the checklist defines a permission check.
        why: >-
          That points to vague criteria, which splitting the review would not cure.
      - text: >-
          The misses stop when the list of protected routes is supplied.
        why: >-
          That points to missing information. The reviewer could not tell which handlers needed the check.
      - text: >-
          The misses stop when a new session is given the whole set.
        why: >-
          That points to the session's own history, such as its reasons for the code. The size of the pass is
          unchanged.
    explanation: >-
      Attention dilution comes from reviewing too much in one pass. Its remedy is a pass for each file,
      followed by one across them.

  - id: q-decompose-dashboard-queries
    scenario: ci
    covers: [1.6-s1, 1.6-s2]
    question: >-
      Pull requests in an analytics repository each add about 40 SQL files. Each file is one dashboard query,
      which runs by itself against warehouse tables defined elsewhere, and must meet the same short checklist.
      A single review call comments carefully on some files and passes the same mistakes in others. The
      company's application repositories use a two-stage review, and your team pays for each call. How should
      this review be decomposed?
    options:
      - text: >-
          Run a local analysis pass on each file in a call of its own, and report those findings as they
          stand.
        correct: true
        why: >-
          Separate calls cure the attention dilution, and files that share no code or data leave nothing for a
          later pass to trace.
      - text: >-
          Run a local analysis pass on each file, then a cross-file integration pass that follows the data
          between them.
        why: >-
          The second stage would find no flow between these files. It earns its cost where changed files call
          or feed one another.
      - text: >-
          Use prompt chaining over the whole change, with one focused call for each aspect that has to be
          reviewed.
        why: >-
          Each call would still spread its attention over 40 files. This suits a small change with several
          demanding aspects.
      - text: >-
          Use adaptive decomposition, starting from one observation and generating each further subtask from
          what the last one found.
        why: >-
          The checks are known beforehand. Adaptive decomposition suits an investigation whose next step
          depends on a finding.
    explanation: >-
      Each pass answers a particular risk. Per-file passes address attention dilution, and an integration pass
      addresses dependencies between files.
