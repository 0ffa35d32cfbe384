task: "5.1"
questions:
  - id: q-context-agreed-credit-blurred
    scenario: customer-support
    covers: [5.1-k1, 5.1-s1]
    question: >-
      Warranty chats often pass 50 turns, so your application condenses the older turns after every ten. At
      turn 6 of one chat, the agent and the customer agree on a $62.40 goodwill credit, payable by May 9. At
      turn 48 the agent promises "around $60, soon". Such agreements reach no backend system until the chat
      closes, and the history still has to be condensed. Which change best prevents this?
    options:
      - text: >-
          Run the progressive summarization every twenty turns, so that early details pass through fewer
          summaries.
        why: >-
          Fewer passes only delay the loss. A single summary can round a figure or drop a date.
      - text: >-
          Copy agreed terms into a case facts block that is sent with each request, outside the summaries.
        correct: true
        why: >-
          The amount and the date bypass the summarizer, so they are as exact at turn 48 as at turn 6.
      - text: >-
          Have the agent call `lookup_order` to refresh the case facts before it quotes an amount or a date.
        why: >-
          A fresh lookup restores what the backend holds. This agreement exists only in the conversation.
      - text: >-
          Keep the latest fifteen turns word for word, and apply progressive summarization to the earlier
          ones.
        why: >-
          That protects recent detail. By turn 48, turn 6 has long since left the protected stretch.
    explanation: >-
      Progressive summarization keeps the gist and sheds exact values. Hold transactional facts in a case
      facts block outside the summarized history.
    today: >-
      (2026-09) The API's memory tool can also hold such facts outside the conversation.

  - id: q-context-omissions-follow-position
    scenario: research
    covers: [5.1-k2, 5.1-s4]
    question: >-
      The coordinator joins twelve supplier assessments end to end and sends them to the synthesis agent. They
      take up about half of its context window. The synthesis keeps omitting serious risks from the fifth to
      eighth assessments. When you shuffle the order, different suppliers' risks go missing, again from those
      positions. Any of the twelve may hold a serious risk. Which change best addresses this?
    options:
      - text: >-
          Move the synthesis agent to a model with a far larger context window, so that less is lost in the
          middle.
        why: >-
          The input already fits twice over. More room does not change how its middle is read.
      - text: >-
          Use position effects by sorting on supplier size, with the largest suppliers at the start and the
          end.
        why: >-
          Some assessments still land in the middle, and a small supplier can carry a serious risk.
      - text: >-
          Run an iterative refinement loop, sending the assessments back to have their risks researched
          further.
        why: >-
          The same assessments are used properly when they sit near either end, so their content is sound.
      - text: >-
          Lead with a summary of the key findings, and put each assessment under its own section header.
        correct: true
        why: >-
          The main findings of all twelve then sit where reading is reliable, and the headers signpost the
          detail.
    explanation: >-
      Omissions that follow position, whatever the content, are the lost-in-the-middle effect. Put key
      findings first and give the rest explicit structure.

  - id: q-context-carrier-payload
    scenario: customer-support
    covers: [5.1-k3, 5.1-s3]
    question: >-
      You connect a carrier's MCP server, which you cannot modify. Its `track_parcel` tool returns about 7,000
      tokens of depot scans, vehicle codes and customs data, of which the agent uses the status, the last
      location and the delivery estimate. Business customers ask about fifteen or more parcels in one chat,
      and answers deteriorate as the context fills. What is the most effective change?
    options:
      - text: >-
          Cut each result down to the three useful fields in a `PostToolUse` hook.
        correct: true
        why: >-
          The surplus never enters the context, and the carrier's server stays untouched.
      - text: >-
          List the three useful fields in the system prompt and say to disregard the rest.
        why: >-
          Disregarded fields still occupy the window and are sent again on each turn.
      - text: >-
          Apply progressive summarization after every third call to the tracking tool.
        why: >-
          The bulk still comes in, and repeated summaries put the delivery dates themselves at risk.
      - text: >-
          Copy the three useful fields into a case facts block at the top of the prompt.
        why: >-
          That protects facts from summarization, but the full results go on piling up beside the block.
    explanation: >-
      When tool results cost far more tokens than they are worth, trim them before they accumulate.
    today: >-
      (2026-09) The API's context editing can also clear old tool results on the server, after they have been
      used.

  - id: q-context-follow-up-forgotten
    scenario: data-extraction
    covers: [5.1-k4]
    question: >-
      Clerks refine lease extractions by chatting with Claude through the Messages API. Since a move to a pool
      of workers, each request holds the system prompt, the two-page lease and the clerk's newest message; a
      chat ID goes in your own logs. First answers are accurate. But when the second message is "now do the
      same for the other tenant", Claude asks what it should do. What is the root cause?
    options:
      - text: >-
          Follow-ups reach a different worker from the one that opened the API session.
        why: >-
          These requests open no session for a worker to hold. The same worker sending this request would fail
          too.
      - text: >-
          The lease pushes the earlier instruction inward, where it is lost in the middle.
        why: >-
          The earlier instruction is not in the input at all, and two pages is not a long input.
      - text: >-
          The conversation history is absent from the request, and the API keeps no record of it.
        correct: true
        why: >-
          "The same" refers to an exchange that Claude was not sent, so there is nothing to resolve it
          against.
      - text: >-
          The system prompt has no few-shot examples of how to interpret a brief follow-up message.
        why: >-
          Examples can teach a way of answering. They cannot supply what this clerk asked a moment ago.
    explanation: >-
      The API is stateless. The application must store the conversation and send it with each request.
    today: >-
      (2027-01) Stateless is still the default. The beta `thread` parameter holds a conversation on the server
      for a short time, so that you send only new messages.

  - id: q-context-synthesis-budget
    scenario: research
    covers: [5.1-s5, 5.1-s6]
    question: >-
      Six analysis subagents each return long excerpts plus an account of their reasoning. Together these
      nearly fill the synthesis agent's context, and the number of subagents is about to double. Even so, the
      outputs rarely say when or how a study was run, and a recent report gave a small, old pilot the same
      weight as a current national trial. Which two changes best address these problems?
    options:
      - text: >-
          Truncate each subagent's output to a fixed length before synthesis.
        why: >-
          A cut by length is blind to value: it can keep the reasoning and drop the finding.
      - text: >-
          Have subagents return key facts, citations and relevance scores.
        correct: true
        why: >-
          This replaces the bulk at its source and leaves synthesis what it actually uses.
      - text: >-
          Add an agent that progressively summarizes the outputs into short prose.
        why: >-
          It must read the same bulk, tends to shed citations, and cannot add study details it was never
          given.
      - text: >-
          Give the synthesis agent explicit criteria for favoring large, recent studies.
        why: >-
          It cannot apply that rule while its input omits dates and methods.
      - text: >-
          Require a date and a methodology field on each finding returned.
        correct: true
        why: >-
          With these, synthesis can tell an old pilot from a current trial.
    explanation: >-
      Shape output upstream for the agent that will read it: less narrative, and more of the metadata needed
      to interpret each fact.
