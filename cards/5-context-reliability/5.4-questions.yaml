task: "5.4"
questions:
  - id: q-exploration-generic-answers
    scenario: code-generation
    covers: [5.4-k1, 5.4-k2, 5.4-s2]
    question: >-
      You are using Claude Code to document a large scheduling engine, a job that will span several sessions.
      Early on it identified `ShiftLockArbiter` as the class that settles booking clashes. Three hours later
      it says that clashes are "usually handled by optimistic locking in the data layer", and gives different
      answers when asked twice. The code has not changed. Which practice would best prevent this?
    options:
      - text: >-
          Have Claude record its key findings in a scratchpad file, and consult it before answering.
        correct: true
        why: >-
          Exact names then live outside the window, and can be brought back in this session or the next.
      - text: >-
          Run `/compact` every half hour, so that context degradation has no time to set in.
        why: >-
          It frees space, but each summary can shed the very class names that you need to keep.
      - text: >-
          Add a project-level CLAUDE.md rule that answers must name specific classes from this codebase.
        why: >-
          A rule cannot restore a finding that has slipped out of reach, and it may invite invented names.
      - text: >-
          Open each session by having Claude read the engine's source files from end to end.
        why: >-
          That fills the window with raw code and brings the degradation on sooner.
    explanation: >-
      Generic, inconsistent answers late in a session signal context degradation. A scratchpad that is both
      written and read back keeps the specifics available.
    today: >-
      (2026-09) For agents built on the API, the memory tool offers a ready-made form of the scratchpad.

  - id: q-exploration-full-mid-refactor
    scenario: code-generation
    covers: [5.4-s5]
    question: >-
      Midway through a refactor, your Claude Code session is close to its context limit, mostly from search
      output that is no longer needed. The exact list of call sites is already saved in a scratchpad file. You
      have an hour of closely supervised edits left, and want Claude to keep the gist of the design
      discussion, which is written down nowhere else. What is the best next step?
    options:
      - text: >-
          Run `/clear`, then have Claude read the saved list and continue.
        why: >-
          That frees the space but discards the design discussion, which the file does not hold.
      - text: >-
          Branch with `fork_session`, then make the remaining edits in the new branch.
        why: >-
          A fork copies the history, so the new session starts out just as full.
      - text: >-
          Run `/compact`, then have Claude read the saved list and continue.
        correct: true
        why: >-
          The spent output shrinks to a summary that carries the discussion's gist, and the exact details are
          safe on disk.
      - text: >-
          Stay in the session and send any further searches to a subagent.
        why: >-
          Delegation limits future noise. It reclaims none of the space that is already used.
    explanation: >-
      Compaction suits a session that is full of spent output but worth continuing. Its losses are acceptable
      once exact findings have been saved.

  - id: q-exploration-overnight-crash
    scenario: developer-productivity
    covers: [5.4-k4, 5.4-s4]
    question: >-
      An Agent SDK coordinator maps 90 legacy services overnight, using many subagents. It runs on workers
      that can be killed without warning, and only a shared volume survives; session transcripts are not kept.
      Each kill currently restarts the six-hour job from nothing. You want a restarted run to skip finished
      services and pick up the half-finished ones. Which crash recovery design achieves that?
    options:
      - text: >-
          The coordinator exports its combined findings to a manifest in a shutdown handler, and reloads it on
          restart.
        why: >-
          A worker killed without warning runs no handler, and the coordinator does not hold subagents'
          unfinished work.
      - text: >-
          Agents export their state to the volume as they go, and the coordinator briefs new ones from a
          manifest.
        correct: true
        why: >-
          Progress is durable before the crash, and it reaches the restarted agents through their prompts.
      - text: >-
          Agents export a report on finishing a service, and the coordinator skips the services listed in a
          manifest.
        why: >-
          That skips finished services, but the half-finished ones still start again from nothing.
      - text: >-
          The coordinator saves its session ID to the volume, and passes it to `resume` after a restart.
        why: >-
          An ID only points to a transcript, and the transcripts do not survive here.
    explanation: >-
      For crash recovery, each agent exports structured state to a known location. On restart the coordinator
      loads a manifest and injects that state into the agents' prompts.

  - id: q-exploration-second-phase-blind
    scenario: developer-productivity
    covers: [5.4-s3]
    question: >-
      An agent studies a legacy payroll system in two phases. In the first, a long exploration establishes
      that the `calc_v1` package is dead code and that live logic sits in stored procedures. In the second, it
      spawns fresh subagents, each told only to "document the rules for" one pay type. Several spend their
      time documenting `calc_v1`. Their context budgets are modest. What is the best fix?
    options:
      - text: >-
          Inject a structured summary of the first phase's key findings into each subagent's prompt.
        correct: true
        why: >-
          Each starts out knowing where the live logic is, at a cost of a few lines.
      - text: >-
          Inject the first phase's complete transcript, with its tool results, into each subagent's prompt.
        why: >-
          The conclusion would be in there, buried in exploration that uses up a modest budget.
      - text: >-
          Have each subagent work out which code is live, and keep a scratchpad, before documenting it.
        why: >-
          Each would repeat the long first phase, and they might reach different conclusions.
      - text: >-
          Add an independent review instance that strips dead-code rules out of the documentation.
        why: >-
          The effort is still wasted, and removing wrong rules does not supply the right ones.
    explanation: >-
      Fresh subagents know nothing of earlier phases. Summarize the key findings and inject them before the
      next phase begins.
    today: >-
      (2026-10) A fork subagent does copy its parent's conversation. Other subagents still start fresh.
