task: "3.4"
questions:
  - id: q-explore-before-three-phases
    scenario: developer-productivity
    covers: [3.4-k4, 3.4-s3]
    question: >-
      An engineer is using Claude Code to move a legacy system's nightly jobs to a new scheduler. On a first
      attempt she did everything in the main session, and the context window filled before the work was done.
      On the second she will hand one part to the Explore subagent and keep the others in the main session.
      Which part should she hand over?
    options:
      - text: >-
          Weighing two schedulers against the constraints she gives along the way.
        why: >-
          That is a dialogue with her, and its reasoning is needed in the main session for the edits.
      - text: >-
          Rewriting the 60 job definitions once their new form has been agreed.
        why: >-
          It is bulky, but it is editing. Explore searches and reads; it does not change files.
      - text: >-
          Working out which of some 200 scripts start a job, and on what schedule.
        correct: true
        why: >-
          The reading is large and the answer is a short list, so the bulk stays in the subagent's context.
      - text: >-
          Reading the short launcher script that they will then revise line by line.
        why: >-
          It costs little, and the main session needs its exact text, not a summary.
    explanation: >-
      Give Explore the discovery that takes much reading and yields a small answer. Keep decisions, edits and
      text that you need verbatim out of it.

  - id: q-plan-triage-backlog
    scenario: developer-productivity
    covers: [3.4-k1, 3.4-k2, 3.4-s2]
    question: >-
      A team has five chores to hand to Claude Code in a legacy order system. Plans have to be read by its one
      senior engineer, whose time is short, so the team wants to use plan mode only where it will pay for
      itself. Each chore will get tests and an ordinary code review either way. Which two should go straight
      to direct execution?
    options:
      - text: >-
          Make one upload handler reject files over the documented 20 MB limit.
        correct: true
        why: >-
          One check in one place, with the rule already given.
      - text: >-
          Fix a production crash traced to a misspelled key in one parser.
        correct: true
        why: >-
          It is urgent, but its cause and location are known, which leaves nothing to design.
      - text: >-
          Break an import cycle by deciding which package owns pricing.
        why: >-
          Ownership is an architectural decision with more than one defensible answer.
      - text: >-
          Swap the ORM for one with different transaction rules, in 70 files.
        why: >-
          It sounds mechanical, but it is wide and the behavior differs, so surprises would be costly.
      - text: >-
          Add a few lines to publish order events, by webhook or by a broker.
        why: >-
          The code is short, but the two options commit the team to different infrastructure.
    explanation: >-
      Go direct when the change is bounded and has one sensible form. Breadth or an open design choice calls
      for a plan.

  - id: q-plan-approved-next-step
    scenario: code-generation
    covers: [3.4-s4]
    question: >-
      A developer used plan mode to work out how to replace a deprecated HTTP client in 58 files. The plan
      maps each old call to its new form, orders the work and settles the three awkward cases. The team has
      approved it, no questions remain open, and the session has plenty of context left. What is the best next
      step?
    options:
      - text: >-
          Stay in plan mode and work out each file's edits in turn.
        why: >-
          File count argued for planning once. Planning again repeats decisions already approved.
      - text: >-
          Start a new session, and use direct execution from the ticket.
        why: >-
          That discards the mapping and the awkward cases, which the new session may settle differently.
      - text: >-
          Have the Explore subagent survey the call sites beforehand.
        why: >-
          Explore spares the context during discovery, and the plan already maps each call.
      - text: >-
          Switch to direct execution for the edits, in the same session.
        correct: true
        why: >-
          The decisions are made and still in context, so what remains is well-specified editing.
    explanation: >-
      Plan mode and direct execution are phases of one job: investigate with the first, implement with the
      second.

  - id: q-plan-surprise-midway
    scenario: developer-productivity
    covers: [3.4-k1, 3.4-k3]
    question: >-
      An engineer asks Claude Code to widen an account number field in one legacy form, by direct execution.
      After the first edit, Claude reports that the number's fixed width is also built into a partner file
      format, two database keys and about 30 modules. It could version the format, add a second identifier or
      translate at the boundary. What should the engineer do now?
    options:
      - text: >-
          Switch to plan mode, and compare the approaches before Claude makes any further changes.
        correct: true
        why: >-
          The task has turned out to be wide and architectural, and only one edit is at stake so far.
      - text: >-
          Switch to test-driven iteration, writing tests for the 30 modules and sharing the failures.
        why: >-
          Any of the approaches could pass, so an architecture would be chosen piecemeal and by accident.
      - text: >-
          Describe the interacting parts in one detailed message, and ask for a combined fix.
        why: >-
          That suits interacting bugs. Here it commits to a design, partner format included, that nobody has
          weighed.
      - text: >-
          Have the Explore subagent list the modules, then edit each one by direct execution.
        why: >-
          A list says where the edits go. It leaves open which of the three designs they should follow.
    explanation: >-
      Direct execution was reasonable for the task as it first looked; when real design choices appear, plan
      before making more edits. Had the request shown this reach, planning should have come first.

  - id: q-plan-buried-phone-number
    scenario: developer-productivity
    covers: [3.4-k4, 3.4-k2, 3.4-s3]
    question: >-
      An engineer must correct the support phone number that a 4,000-file legacy system prints on invoices.
      The previous maintainer recalls that it is set in one place, but it is assembled from fragments, so a
      search finds nothing. Locating it means following about a hundred templates and helpers. Her Claude Code
      session already holds a long discussion of other invoice changes, which she needs for the rest of the
      day. How should she proceed?
    options:
      - text: >-
          Have the Explore subagent do the discovery, then settle the approach in plan mode before any file is
          edited.
        why: >-
          Once the place is found there is no design to choose. Planning would pay if the change had several
          valid forms.
      - text: >-
          Have the Explore subagent do the discovery, then make the changes by direct execution from its
          summary.
        correct: true
        why: >-
          The search is verbose and its answer is small, and the edit itself is one known value in one place.
      - text: >-
          Read the relevant code in the main session, then settle the approach in plan mode before any file is
          edited.
        why: >-
          It floods a context that she needs, and plans a trivial edit. This suits a design choice that rests
          on a few files.
      - text: >-
          Read the relevant code in the main session, then make the changes by direct execution straight
          afterward.
        why: >-
          The mode is right, but a hundred files would crowd out the discussion. It would fit if the location
          were known.
    explanation: >-
      How hard a change is to find and how hard it is to make are separate questions. The first decides on the
      Explore subagent, and the second on plan mode.

  - id: q-plan-cancel-button
    scenario: code-generation
    covers: [3.4-k1, 3.4-k3]
    question: >-
      A ticket labeled "small" asks for a Cancel button on data exports. The developer wrote the product's
      export rules, and has already turned each case, failures included, into acceptance tests. She is new to
      the inherited job framework. A running export might be stopped through the queue, by a flag that workers
      poll, or by the process supervisor, and other jobs share all three. How should she start with Claude
      Code?
    options:
      - text: >-
          Use plan mode, so that Claude explores the code and proposes a design before it changes any files.
        correct: true
        why: >-
          The open question is which mechanism suits shared code that she has not read, and exploring answers
          it before any rework.
      - text: >-
          Use the interview pattern, so that Claude asks about the requirements and failure modes before it
          writes anything.
        why: >-
          She knows the requirements, and could not answer questions about the framework. An interview suits
          gaps in what is wanted.
      - text: >-
          Use test-driven iteration, so that Claude writes the suite first and then works from the failures in
          each round.
        why: >-
          The tests exist, and any of the three mechanisms could pass them. Iterating on them comes after the
          design is chosen.
      - text: >-
          Use two or three input/output examples, so that Claude sees exactly what transformation the code has
          to perform.
        why: >-
          Nothing about the result is being misread. Examples suit a transformation that prose has failed to
          convey.
    explanation: >-
      Locate the uncertainty. Unknown requirements call for an interview, and several valid approaches in
      unfamiliar code call for plan mode.
