task: "4.6"
questions:
  - id: q-review-design-notes-leak
    scenario: ci
    covers: [4.6-s1, 4.6-k1]
    question: >-
      One pipeline job has Claude write bug fixes of about 30 lines, and a separate job has another instance
      review each one in a single pass. The reviewer is given the ticket, the diff and the first job's design
      notes, but not its tool history. It approves nearly everything, and people later find faulty assumptions
      that are plain from the ticket and the diff. Which change is most likely to help?
    options:
      - text: >-
          Withhold the generator's design notes from the review instance.
        correct: true
        why: >-
          A separate job is not independent if the author's reasoning travels with the code.
      - text: >-
          Withhold the ticket from the review instance, to make it more independent.
        why: >-
          The ticket is what the assumptions should be checked against. The author's account would be left
          unopposed.
      - text: >-
          Replace the single pass with a multi-pass review, each pass narrowly focused.
        why: >-
          That cures diluted attention on large changes. These are small, and each pass would still read the
          notes.
      - text: >-
          Pass the generator's tool history to the review instance as well.
        why: >-
          More of the author's context would pull it further toward the author's view.
    explanation: >-
      Session context isolation is about what the reviewer sees. An independent review instance needs the code
      and the requirements, without the generator's justification.

  - id: q-review-triage-by-confidence
    scenario: developer-productivity
    covers: [4.6-s3]
    question: >-
      An agent audits a legacy codebase and yields about 400 findings a week under well-defined criteria. For
      months, engineers have accepted or dismissed each one, but they can no longer keep up. You are adding a
      second pass that scores each finding out of 100, so that high scorers enter the backlog unread. The team
      wants 90% of those to describe real defects. How should the pass work?
    options:
      - text: >-
          Score severity, and admit the findings that reach 90 or more.
        why: >-
          A false alarm can describe a grave defect. A severity of 90 says nothing about how often findings
          are real.
      - text: >-
          Score confidence, and set the threshold from the labeled past findings.
        correct: true
        why: >-
          The engineers' past verdicts show the score above which nine findings in ten are real.
      - text: >-
          Score confidence, and admit the findings that reach 90 or more.
        why: >-
          A raw 90 may not mean nine right in ten. That has to be checked against the engineers' verdicts.
      - text: >-
          Score severity, and set the threshold from the labeled past findings.
        why: >-
          Severity says how much a finding matters if true, so it is the wrong score to calibrate for whether
          it is true.
    explanation: >-
      Self-reported confidence is useful for routing review once it has been calibrated against labeled
      outcomes.

  - id: q-review-small-change-design
    scenario: code-generation
    covers: [4.6-k2, 4.6-k3]
    question: >-
      Your team uses Claude Code for small changes, typically 40 lines in one file and its test. The authoring
      session reviews its own work, evenly and in detail, but tends to approve its own wrong assumptions. You
      are designing a replacement that will run on each change while the developer waits, so extra calls must
      earn their place. Which design fits best?
    options:
      - text: >-
          A multi-pass self-review in the authoring session, with a pass for each file and an integration
          pass.
        why: >-
          Splitting cures diluted attention, which is not the problem, and the author's assumptions stay in
          context.
      - text: >-
          A multi-instance review, with an independent instance for each file and another for an integration
          pass.
        why: >-
          It is independent, but three calls add delay on a change that one pass can cover in depth.
      - text: >-
          A single pass over the whole change, made by one independent review instance.
        correct: true
        why: >-
          It removes the author's reasoning, and the change is too small to dilute attention.
      - text: >-
          A single self-review pass in the authoring session, which is told to challenge its assumptions.
        why: >-
          It is cheap, but the instruction competes with reasoning that the session has already accepted.
    explanation: >-
      Match the design to the fault. Independence cures self-review bias at any size; multiple passes pay off
      when a change is large.

  - id: q-review-guard-in-caller
    scenario: ci
    covers: [4.6-s3, 4.6-k3]
    question: >-
      Findings from both stages of your multi-pass review are sometimes false positives, because a guard in
      some unchanged caller already prevents the fault. You want to add a search for such guards. It has to
      start from a specific claimed defect, and it means reading several other files. Its outcome is often
      uncertain, and an engineer has time to look at the doubtful cases. Where in the pipeline does the search
      belong?
    options:
      - text: >-
          In the per-file passes, each of which examines one changed file in depth for issues local to it.
        why: >-
          These see one file and come before the cross-file findings exist. They are the place for a local
          check, such as a missed null.
      - text: >-
          In the cross-file integration pass, which examines how data flows between the files in the change.
        why: >-
          It does read across files, but it looks for new defects among the changed ones. It is the place for
          a mismatched interface.
      - text: >-
          In the verification pass, which reexamines each finding and reports a confidence that is used for
          routing.
        correct: true
        why: >-
          The search tests a finding that already exists, and a confidence lets the doubtful ones be routed to
          the engineer.
      - text: >-
          In a self-review step, which the generating session runs on its own work before the other passes
          start.
        why: >-
          No findings exist at that point, and an author's session is a weak judge of its own work.
    explanation: >-
      Local and integration passes produce findings. A verification pass tests them and attaches a confidence,
      which can be calibrated for routing.
