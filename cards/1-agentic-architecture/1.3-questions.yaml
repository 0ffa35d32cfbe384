task: "1.3"
questions:
  - id: q-spawn-missing-permission
    scenario: research
    covers: [1.3-k1]
    question: >-
      A new coordinator has three subagents, each with a clear description, a system prompt and suitable
      tools. Its own `allowedTools` lists `WebSearch` and `Read`, and the deployment refuses any tool that is
      not listed. In test runs it announces that it will hand the papers to the analyst, but no subagent ever
      starts and it ends up reading them itself. What should you change?
    options:
      - text: >-
          Add `Task` to the `tools` in each subagent's `AgentDefinition`.
        why: >-
          The caller needs the spawning tool. The agents being called do not.
      - text: >-
          Add the subagents' names to the coordinator's `allowedTools`.
        why: >-
          A subagent's name is an input to the spawning tool, not a tool in its own right.
      - text: >-
          Add a firm rule to delegate to the coordinator's prompt.
        why: >-
          It already intends to delegate. An instruction cannot grant a tool.
      - text: >-
          Add `Task` to the coordinator's `allowedTools`.
        correct: true
        why: >-
          Subagents are spawned through that tool, and the coordinator is not permitted to call it.
    explanation: >-
      Defining subagents makes them available, but the coordinator also needs permission to use the `Task`
      tool that spawns them.
    today: >-
      (2026-10) The tool is named `Agent`, with `Task` still accepted. `allowedTools` by itself pre-approves
      tools and does not restrict them.

  - id: q-spawn-cited-synthesis
    scenario: research
    covers: [1.3-s1, 1.3-s2, 1.3-k2]
    question: >-
      Search and document analysis have finished, and their results sit in the coordinator's conversation,
      where they take up a small part of the context window. You are writing the step that spawns a custom
      synthesis subagent, which has no tools. Its draft must quote exact figures, and a fact-checker must be
      able to follow any statement back to where it was found. Which two things should that step do?
    options:
      - text: >-
          Refer to the two subagents' results by the IDs of the `Task` calls that returned them.
        why: >-
          Those calls are in the coordinator's conversation, which the subagent does not receive.
      - text: >-
          End the prompt with source metadata, as one list of the documents and pages consulted.
        why: >-
          A bibliography does not say which source supports which claim, so citations would be guesses.
      - text: >-
          Condense the findings into a structured summary of themes, to keep the prompt focused.
        why: >-
          Themes drop the figures that the draft must quote, and there is no shortage of room.
      - text: >-
          Attach its document and page to each finding, in metadata fields apart from the content.
        correct: true
        why: >-
          The link between a claim and its origin then arrives as data and does not have to be guessed.
      - text: >-
          Include the complete findings of both subagents directly in the synthesis prompt.
        correct: true
        why: >-
          The subagent sees what it is handed and has no way to fetch anything else.
    explanation: >-
      Pass a subagent the complete findings, and lay them out so that each one's content and source are
      separate but linked. One choice concerns how much to send, and the other its format.
    today: >-
      (2026-10) A fork subagent starts with a copy of the parent's conversation. Other subagents still need
      the findings passed in.

  - id: q-spawn-one-call-per-turn
    scenario: developer-productivity
    covers: [1.3-s3]
    question: >-
      A coordinator documents four unrelated services by giving each to an explorer subagent. Each exploration
      takes about three minutes, and the whole job takes twelve. The trace shows one `Task` call, its result,
      then the next `Task` call, and so on. No explorer uses another's output, and the depth of the
      documentation must not drop. What will shorten the job most?
    options:
      - text: >-
          Prompt the coordinator to spawn parallel subagents by emitting the four `Task` calls in one
          response.
        correct: true
        why: >-
          Calls made in the same response run concurrently, so the job takes about as long as the slowest.
      - text: >-
          Write four `AgentDefinition` entries, so that each service has an explorer type of its own.
        why: >-
          One definition can already run several times at once. Four types called in turn are as slow as
          before.
      - text: >-
          Tell the explorer in its system prompt that it is one of four parallel subagents working together.
        why: >-
          An explorer has no say in when the others start. The coordinator's calls decide that.
      - text: >-
          Give the four services to one explorer, so that a single `Task` call covers the whole job.
        why: >-
          That saves a little startup time, but one agent then does all the work in one crowded context.
    explanation: >-
      Independent subagents run in parallel when the coordinator requests them together. One call per turn
      makes them queue.
    today: >-
      (2027-01) The tool is named `Agent`, with `Task` still accepted. Subagents run in the background by
      default, so calls made in separate turns can overlap too.

  - id: q-spawn-scripted-brief
    scenario: research
    covers: [1.3-s4]
    question: >-
      The coordinator briefs each search subagent with a script: run three set queries, open the top five
      hits, and summarize each. This works for mainstream topics. On a niche one, the subagent noted that the
      hits were vendor ads and that specialists use a different term, then summarized the ads anyway. Topics
      vary too widely to predict. How should the briefs change?
    options:
      - text: >-
          Add fallback steps to the procedure, with quality criteria for spotting ads and unfamiliar
          terminology.
        why: >-
          That patches the two surprises seen so far, and the next topic will bring a different one.
      - text: >-
          Extend the procedure to ten set queries and the top fifteen hits for each, to widen its coverage.
        why: >-
          More queries in the wrong vocabulary bring back more of the wrong material.
      - text: >-
          Reduce the brief to the topic's name, and leave both the goal and the method to the subagent.
        why: >-
          It gains freedom but loses any idea of what is wanted or what counts as good enough.
      - text: >-
          State the research goal and the quality criteria for evidence, and leave the method to the subagent.
        correct: true
        why: >-
          The subagent had spotted the better route. A goal and quality criteria let it take that route and
          know when it is done.
    explanation: >-
      Brief with goals and quality criteria. A procedure stops a subagent from adapting, and a bare topic
      gives it nothing to aim at.

  - id: q-spawn-shallow-audits
    scenario: developer-productivity
    covers: [1.3-k3]
    question: >-
      Three coordinators share a `dependency-auditor` subagent, whose description is a single line. They send
      it audits and nothing else, and each brief names the project and its license policy. Traces show it
      opening lockfiles and advisories without trouble. Yet for each caller it stops at direct dependencies
      and lists its findings unranked. The team wants indirect dependencies followed, and findings ranked, in
      any audit. What should you change?
    options:
      - text: >-
          Revise the `description` in the subagent's `AgentDefinition`, so that it says which jobs the
          subagent is meant for.
        why: >-
          Short as it is, the description already brings the right jobs. Revise it when a coordinator picks
          the wrong subagent.
      - text: >-
          Revise the system prompt in the subagent's `AgentDefinition`, so that it says how the subagent
          should do its work.
        correct: true
        why: >-
          The fault is in its method, and is the same for each caller and job. Standing behavior belongs in
          its own system prompt.
      - text: >-
          Revise the tool restrictions in the subagent's `AgentDefinition`, so that they match what the
          subagent's role calls for.
        why: >-
          It can already reach all that it needs. Revise the tools when it lacks one, or misuses one outside
          its role.
      - text: >-
          Revise the prompt that the coordinator writes for each `Task` call, so that it carries the facts of
          that job.
        why: >-
          The briefs already carry the facts of each job. This is the fix when a subagent lacks something that
          its coordinator knew.
    explanation: >-
      In an `AgentDefinition`, the description drives selection, the system prompt drives behavior and the
      tools limit reach. What varies by job goes in the brief.
    today: >-
      (2026-10) The `Task` tool is named `Agent`, with `Task` still accepted.

  - id: q-spawn-country-entry-order
    scenario: research
    covers: [1.3-s3, 1.3-k2]
    question: >-
      A coordinator is assessing a product launch in a new country while the user waits. Its market subagent
      will rank the regions by demand. Its legal subagent will read one national register, which shows where
      the product can be licensed. Its supplier subagent pays a fee for each region that it gets quotes for,
      and the user wants quotes for the three strongest regions that allow the product. Each subagent takes
      about ten minutes. How should they be spawned?
    options:
      - text: >-
          Emit the `Task` calls for the market, legal and supplier subagents together, in a single coordinator
          response.
        why: >-
          It is fastest, but the supplier subagent would not know which regions to pay for. It suits three
          independent jobs.
      - text: >-
          Emit the market subagent's `Task` call first, then the legal and supplier calls together once it has
          returned.
        why: >-
          The supplier subagent would start without the legal result. This fits when both later jobs depend on
          the first alone.
      - text: >-
          Emit the market and legal subagents' `Task` calls together, then the supplier call once both have
          returned.
        correct: true
        why: >-
          The first two need nothing from each other, and the third needs both results in its prompt.
      - text: >-
          Emit one `Task` call in each response, in the order market, legal, supplier, passing the findings
          along each time.
        why: >-
          It gives the right answer ten minutes late. It would be needed if the legal work depended on the
          ranking.
    explanation: >-
      Parallel subagents cannot see each other's results. Spawn independent jobs in one response, and wait
      where one job's prompt needs another's findings.
    today: >-
      (2027-01) The tool is named `Agent`, with `Task` still accepted. Subagents run in the background by
      default, so calls made in separate turns can overlap too.

  - id: q-spawn-disagreement-finder
    scenario: research
    covers: [1.3-s1, 1.3-s2]
    question: >-
      Three analysis subagents have read 200 regulatory filings, far more than one context window holds, and
      returned 90 findings in about 12,000 tokens. The coordinator will now spawn a subagent to list where the
      analysts disagree and which page each relied on. Past disagreements have turned on a minor figure or a
      qualifier. A colleague notes that reviewers do better without an author's conclusions. What should the
      new subagent's prompt contain?
    options:
      - text: >-
          The goal and quality criteria, with the earlier agents' complete findings and the source of each in
          separate fields.
        correct: true
        why: >-
          The findings are the very thing to be compared, they fit easily, and the pages arrive attached to
          them.
      - text: >-
          The goal and quality criteria, with a structured summary of the key facts that the earlier agents
          have established.
        why: >-
          A summary drops the minor figures and qualifiers. It suits a later phase that needs just the
          conclusions, on a tight budget.
      - text: >-
          The goal and quality criteria, with the original source documents and none of the conclusions that
          earlier agents drew.
        why: >-
          The filings do not fit, and they do not show what the analysts said. This suits an independent check
          of a small source.
      - text: >-
          The goal and quality criteria, with a list of the subtopics and sources that other agents are
          already covering.
        why: >-
          That prevents overlap between parallel researchers. It gives this subagent nothing to compare.
    explanation: >-
      A subagent knows what its prompt holds. Choose the contents by its job: to compare or synthesize
      findings, it needs them complete and attributed.
