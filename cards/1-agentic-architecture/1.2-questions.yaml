task: "1.2"
questions:
  - id: q-coordinator-light-queries
    scenario: research
    covers: [1.2-s1, 1.2-k3]
    question: >-
      Analysts use your research system for everything from "When did this regulation take effect?" to full
      market studies, in no predictable mix. Each request passes through search, document analysis, synthesis
      and report writing. One-fact questions take six minutes, although the search subagent has a cited answer
      within twenty seconds. The market studies are good and must stay so. What should you change?
    options:
      - text: >-
          Have the coordinator assess each query's complexity as it arrives, and invoke the subagents that it
          warrants.
        correct: true
        why: >-
          A one-fact question can end after search, while a study still gets all four stages.
      - text: >-
          Have the search subagent assess each query's complexity, and decide whether to reply or to call
          document analysis.
        why: >-
          Routing would move to a specialist, and the coordinator would lose sight of the handoffs and their
          failures.
      - text: >-
          Keep the full pipeline, and have each of the four subagents keep its work brief when a query looks
          simple.
        why: >-
          A one-fact question still waits for three subagents that have nothing to add.
      - text: >-
          Have the coordinator send queries of under twenty words to search alone, and the rest through the
          full pipeline.
        why: >-
          Length does not measure complexity. "Size the European heat pump market" is six words and needs a
          full study.
    explanation: >-
      Choosing which subagents a query warrants is part of the coordinator's job. The full pipeline is for
      queries that need it.

  - id: q-coordinator-overlapping-briefs
    scenario: research
    covers: [1.2-s2]
    question: >-
      For a study of grid-scale battery storage, the coordinator starts three search subagents together, each
      with the brief "find strong evidence on this topic". They return largely the same dozen articles. Token
      spend is triple that of a single agent, and the report is hardly broader. You need more breadth from the
      same budget, without a longer wait. Which change gets it?
    options:
      - text: >-
          Have the coordinator remove duplicate articles from the combined results before they reach
          synthesis.
        why: >-
          The input gets tidier, but the tokens are spent and no new source has been found.
      - text: >-
          Partition the scope, assigning one subagent to academic papers, one to regulatory filings and one to
          trade news.
        correct: true
        why: >-
          Separate source types send the agents to different material from their first query, and they still
          run together.
      - text: >-
          Run the subagents in turn, passing each the list of articles that the others have found.
        why: >-
          That reduces overlap, but it gives up parallel work and so lengthens the wait.
      - text: >-
          Keep the parallel subagents, and tell each one to avoid the sources that the other two are using.
        why: >-
          Each has an isolated context, so none of them knows what the others have found.
    explanation: >-
      Duplication is prevented when work is assigned. Give each subagent its own subtopic or type of source.

  - id: q-coordinator-follow-up-round
    scenario: research
    covers: [1.2-s3]
    question: >-
      A user asks for a comparison of five countries' rail subsidies, and the coordinator assigns one
      researcher to each. The draft synthesis is strong on four. For Portugal it has a single sentence,
      because the first search turned up just a press release. The other sections need no work, and there is
      time for more research. What should the coordinator do now?
    options:
      - text: >-
          Re-invoke the synthesis subagent, asking it to expand Portugal to match the depth of the other
          sections.
        why: >-
          Synthesis has one press release to work from, so extra length would be padding or invention.
      - text: >-
          Re-delegate targeted queries on Portugal to search and analysis, then re-invoke synthesis.
        correct: true
        why: >-
          It gathers the missing evidence and keeps the good work. The coordinator can then check coverage
          once more.
      - text: >-
          Re-delegate the five assignments with a higher source count, then re-invoke synthesis.
        why: >-
          Four of them were fine, and repeating the same broad brief may miss the same material.
      - text: >-
          Pass the draft to the report writer, with a coverage annotation saying that evidence on Portugal is
          limited.
        why: >-
          That is honest once follow-ups have failed, but none has been tried and time remains.
    explanation: >-
      In an iterative refinement loop, you check the synthesis for gaps, delegate focused follow-ups, and
      synthesize again until coverage is sufficient.

  - id: q-coordinator-constraint-not-passed
    scenario: developer-productivity
    covers: [1.2-k2]
    question: >-
      Early in a long session, an engineer tells the coordinator that the target servers have no internet
      access. Later the coordinator delegates to a custom scripting subagent with the prompt "Write an install
      script for the metrics service". The script downloads packages from a public mirror. Asked about the
      servers afterward, the coordinator states the restriction correctly. What best explains the script?
    options:
      - text: >-
          The restriction came so early that context degradation removed it from the coordinator's view.
        why: >-
          The coordinator can still state it, so it was not lost there. It was never passed on.
      - text: >-
          The system prompt in the subagent's `AgentDefinition` outranked the history that it had inherited.
        why: >-
          There was no conflict to settle, because a custom subagent inherits no history.
      - text: >-
          The restriction was in a conversation that lay outside the subagent's isolated context.
        correct: true
        why: >-
          The subagent got a one-line brief in a fresh context, and that brief says nothing about the network.
      - text: >-
          The subagent lacked scoped tool access, and held more tools than its role requires.
        why: >-
          Its tools govern what it can do while writing, not what it knows about the target servers.
    explanation: >-
      Subagent contexts are isolated. A constraint that the user gave the coordinator reaches a subagent when
      the coordinator writes it into the brief.
    today: >-
      (2026-10) A fork subagent does copy the parent's conversation. A custom subagent such as this one still
      starts fresh.

  - id: q-coordinator-audit-blind-spot
    scenario: developer-productivity
    covers: [1.2-k4, 1.2-k3]
    question: >-
      An engineer asks a coordinator to list everywhere that a large, undocumented web application keeps
      personal data. You review its plan before anything runs. Three subagents will start together, one each
      for the customer, billing and support schemas of the main database. Each brief gives the goal, a
      definition of personal data and a format for findings. What is the plan's most serious weakness?
    options:
      - text: >-
          The task decomposition spans one kind of storage, so the other kinds will go unexamined.
        correct: true
        why: >-
          Logs, caches and exports can hold personal data too. Nobody is assigned to them, so three perfect
          reports would still miss them.
      - text: >-
          The parallel subagents have isolated contexts, so none can build on another's findings.
        why: >-
          Each schema can be inspected without the others, which is when parallel work fits.
      - text: >-
          The task decomposition follows schemas that may share fields, so some data will be reported twice.
        why: >-
          The assignments are distinct, and the coordinator can merge repeats when it combines the reports.
      - text: >-
          The briefs give goals in place of a procedure, so the methods of search will differ.
        why: >-
          A goal, a definition and an output format make a sound brief. The method is best left to the
          subagent.
    explanation: >-
      Check a decomposition against the whole question. Whatever falls outside the subtasks is missed, however
      well each one is done.

  - id: q-coordinator-restore-the-hub
    scenario: research
    covers: [1.2-k1, 1.2-s4]
    question: >-
      Your team is redesigning a research system with search, document analysis and synthesis subagents. One
      proposal saves a hop by letting each subagent hand its results straight to the next. You favor
      hub-and-spoke, in which each result returns to the coordinator, which then briefs the next subagent. The
      design review will test your claims against a prototype of each design. Which two benefits can you
      rightly claim?
    options:
      - text: >-
          It is easier to control the flow of information, and to log what each subagent is told.
        correct: true
        why: >-
          The coordinator sees each result and writes each brief, which gives both observability and control.
      - text: >-
          It is easier to keep the coordinator's context small on long runs.
        why: >-
          It now receives each intermediate result, so its context grows faster.
      - text: >-
          It is easier to handle errors consistently, by retrying or rerouting the failed steps.
        correct: true
        why: >-
          One agent decides whether to retry, reassign or continue, so errors are neither handled twice nor
          dropped.
      - text: >-
          It is easier to deliver the same findings on a tight token budget.
        why: >-
          The subagents still need the findings, and the coordinator now reads and restates them too.
      - text: >-
          It is easier to preserve provenance, by getting source excerpts to synthesis unaltered.
        why: >-
          Each brief that the coordinator writes is one more chance to paraphrase them.
    explanation: >-
      Hub-and-spoke trades a hop for observability, consistent error handling and control over what each agent
      receives.
    today: >-
      (2026-10) Subagents can spawn subagents of their own, so delegation need not all pass through one
      coordinator.

  - id: q-coordinator-merges-findings
    scenario: ci
    covers: [1.2-k3, 1.2-k1]
    question: >-
      A pull request pipeline has a coordinator start security, performance and style subagents, and each
      posts its own comments. Their findings are sound individually. Developers complain that one line often
      draws two comments about the same flaw, and that one reviewer asks for a cache while another warns
      against caching that data. You want to keep the specialists and their parallel speed. What should
      change?
    options:
      - text: >-
          Let the parallel subagents message each other and agree on their comments before posting.
        why: >-
          Peer negotiation bypasses the hub, is hard to trace, and leaves nobody in charge of the final
          review.
      - text: >-
          Add a deterministic filter to the coordinator, which keeps the earliest comment on each line.
        why: >-
          Timing would then settle conflicts, and a style remark could displace a security finding.
      - text: >-
          Partition the scope, giving each subagent a separate third of the changed files to comment on.
        why: >-
          The overlap goes, but two thirds of the files then get no security review.
      - text: >-
          Return the findings to the coordinator, which aggregates them and posts one review.
        correct: true
        why: >-
          It is the one agent that sees all three sets, so it can merge repeats and weigh conflicting advice.
    explanation: >-
      Delegating is half of a coordinator's job. It also has to combine the results into one coherent answer.
