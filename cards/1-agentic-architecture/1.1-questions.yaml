task: "1.1"
questions:
  - id: q-loop-ends-on-narration
    scenario: customer-support
    covers: [1.1-s1, 1.1-s3]
    question: >-
      Your support agent runs on a hand-written agentic loop that returns to the customer as soon as a
      response contains a text block. Since a prompt edit made the agent chattier, many conversations end on a
      line such as "I'll pull up that invoice now", and the billing service logs no request for them. Which
      change fixes the fault at its root?
    options:
      - text: >-
          Tell Claude in the system prompt to write no text until its last `tool_use` block has been answered.
        why: >-
          That hides the faulty exit test until the next time Claude narrates a step.
      - text: >-
          Keep the agentic loop going while the text announces an action, as with "I'll" or "let me".
        why: >-
          It swaps one guess about prose for another. A final answer can say "let me know", and a tool call
          can come with other words.
      - text: >-
          Set `tool_choice` to `"any"` throughout, so that each response has a `stop_reason` of `"tool_use"`.
        why: >-
          Claude could then never finish with a plain answer, and the loop would have no natural end.
      - text: >-
          Keep the agentic loop going while `stop_reason` is `"tool_use"`, and return on `"end_turn"`.
        correct: true
        why: >-
          Those responses held a tool call beside the text. The stop reason reports that, however chatty
          Claude is.
    explanation: >-
      Text and a tool call can share one response, so the presence of text says nothing about completion.
      Drive the loop from `stop_reason`.
    today: >-
      (2027-01) A real loop also handles other stop reasons, such as `"max_tokens"` and `"refusal"`. On some
      of the newest models, narration between tool calls arrives in thinking blocks, not text blocks.

  - id: q-loop-cap-as-finish-line
    scenario: developer-productivity
    covers: [1.1-s1, 1.1-s3]
    question: >-
      A dependency-upgrade agent leaves its agentic loop on `"end_turn"` or after 12 rounds, and reports
      success either way. Small upgrades take about five rounds. Larger ones need up to 30 and now arrive half
      applied, marked as done. Operations insists on keeping some bound, because a broken tool once kept the
      agent running all night. Which two changes should you make?
    options:
      - text: >-
          Ask Claude in the system prompt to fit each upgrade within the iteration cap of 12 rounds.
        why: >-
          The larger upgrades need more steps than that, so this invites skipped work.
      - text: >-
          Exit the loop once the text of Claude's reply says that the upgrade is applied.
        why: >-
          Claude may write that about one package while others remain. Prose is not a completion signal.
      - text: >-
          Report a run that reaches the iteration cap as incomplete, and not as a success.
        correct: true
        why: >-
          Running out of rounds is not finishing, and whoever gets the branch needs to know which happened.
      - text: >-
          Remove the iteration cap, and rely on a `stop_reason` of `"end_turn"` to stop the run.
        why: >-
          That is the right normal exit, but it gives up the bound that operations requires.
      - text: >-
          Raise the iteration cap until it is well clear of what the larger upgrades need.
        correct: true
        why: >-
          Real work then ends on `"end_turn"`, and the cap catches only a runaway.
    explanation: >-
      Completion comes from `stop_reason`. An iteration cap is a safety net that sits far above normal work
      and reports a failure when it is reached.

  - id: q-loop-tree-outgrown
    scenario: customer-support
    covers: [1.1-k3]
    question: >-
      Your delivery assistant follows a coded decision tree that picks each backend call, and Claude words the
      replies. The tree has grown to 70 branches, yet a fifth of cases fit none of them, because what to check
      next depends on what the carrier, the warehouse or the address record turns out to show. The lookups are
      read-only and may run in any order. Which redesign fits best?
    options:
      - text: >-
          Give Claude the lookups as tools in an agentic loop, and let it pick each call as results come back.
        correct: true
        why: >-
          The path is discovered during the case, which is what a model-driven loop is for. Read-only calls
          make the freedom safe.
      - text: >-
          Make the entry point model-driven: Claude classifies the opening message and sends the case down the
          nearest branch.
        why: >-
          The opening message does not reveal what the lookups will show, and the missing paths are still
          missing.
      - text: >-
          Mine last quarter's unmatched cases, and add a branch to the decision tree for each pattern that
          recurs.
        why: >-
          That continues the approach that has reached 70 branches, and the next unforeseen combination fails
          as before.
      - text: >-
          Have Claude list the lookups that it wants at the start, then run that list in code as a fixed
          sequential pipeline.
        why: >-
          The list is still fixed before any result is known, so one finding cannot prompt the next check.
    explanation: >-
      When the next step depends on the last result and no order has to be guaranteed, let the model choose
      the tools.

  - id: q-loop-unanswered-call
    scenario: data-extraction
    covers: [1.1-k1, 1.1-k2, 1.1-s2]
    question: >-
      An extraction agent checks part numbers with a `find_part` tool. Its agentic loop appends Claude's whole
      response, runs the first `tool_use` block, appends that result and calls the API again. This works on
      purchase orders with one line. On longer orders Claude asks for several parts in one response, and the
      next request fails with HTTP 400. How should the loop handle these responses?
    options:
      - text: >-
          Run each call, and send each `tool_result` to Claude in a separate API request.
        why: >-
          The first of those requests still leaves the other calls unanswered, so it fails in the same way.
      - text: >-
          Run each call, and join the outputs into one `tool_result` for the first call.
        why: >-
          The data arrives, but the remaining call IDs have no results, so the request is still invalid.
      - text: >-
          Run each call, and return a `tool_result` for each one in the next user message.
        correct: true
        why: >-
          Each `tool_use` block then has a matching `tool_result`, in the place where the API requires it.
      - text: >-
          Run each call and append the outputs as messages with the `tool` role.
        why: >-
          The Messages API has no such role. Results travel as blocks in a `user` message.
    explanation: >-
      One response may request several tools. Answer each with its own `tool_result`, tied to it by
      `tool_use_id`, before Claude continues.

  - id: q-loop-fixed-order-is-enough
    scenario: ci
    covers: [1.1-k3]
    question: >-
      A nightly CI job gives Claude three tools and asks for a summary of coverage changes. In 200 logged
      runs, the useful work was identical: fetch last night's report, fetch tonight's, then diff them. A few
      runs skipped the diff or fetched a report twice. No result has ever changed which step was needed next.
      The team wants predictable cost and behavior. What should you do?
    options:
      - text: >-
          Keep the agentic loop, and add few-shot examples that show the three calls in their order.
        why: >-
          Examples make the order likelier, but you still pay for model turns that decide nothing.
      - text: >-
          Keep the agentic loop, and set an iteration cap of four rounds, one per tool and one to summarize.
        why: >-
          A cap limits how many steps happen, not which. A repeated fetch would now cut off the summary.
      - text: >-
          Add a model-driven planning call, in which Claude chooses the steps for that night's run.
        why: >-
          The plan is the same each night, so this adds cost and another place for variation.
      - text: >-
          Run the three steps in code as a fixed sequence, and ask Claude to summarize the diff.
        correct: true
        why: >-
          There is no decision for the model to make until the summary, so a fixed sequence is cheaper and
          repeatable.
    explanation: >-
      Model-driven tool choice earns its cost when results change the path. When the path never varies, write
      it down in code.

  - id: q-loop-renewal-repairs
    scenario: customer-support
    covers: [1.1-k3]
    question: >-
      You are redesigning an agent that repairs failed subscription renewals. In 500 logged cases it needed
      the same three lookups, whatever each one returned, though it sometimes left one out. The repairs were
      less regular: a retried charge might succeed, bounce or expose a second problem, and each outcome
      suggested another move. A flowchart of repairs drawn last year matches about half of the cases. Each
      repair can be undone. Which design fits best?
    options:
      - text: >-
          Code runs a fixed sequence of lookups, and Claude then chooses the follow-up actions in an agentic
          loop.
        correct: true
        why: >-
          The lookups never vary, so code runs them without omissions. Each repair depends on the last result,
          which calls for model-driven choice.
      - text: >-
          Claude chooses the lookups in an agentic loop, and a coded decision tree then selects the follow-up
          actions.
        why: >-
          This is the reverse of the evidence. It would suit unpredictable lookups that lead to a few fixed
          remedies.
      - text: >-
          Claude chooses both the lookups and the follow-up actions in one agentic loop, which runs until
          `"end_turn"`.
        why: >-
          It keeps the skipped lookups and spends turns on a choice that never changes. It would fit if
          results altered what to look up.
      - text: >-
          Code runs a fixed sequence of lookups, and a coded decision tree then selects the follow-up actions.
        why: >-
          The flowchart already misses half of the cases. This would fit if the repairs were as regular as the
          lookups.
    explanation: >-
      Decide stage by stage. Write down the steps that never vary, and use model-driven decisions where a
      result changes the next move.

  - id: q-loop-read-the-trace
    scenario: research
    covers: [1.1-s1, 1.1-k1, 2.3-k4]
    question: |-
      A search subagent on a hand-written agentic loop has two search tools. It holds good sources by its
      third request, then runs slight variations of its query until the iteration cap trips. Its prompt asks
      for a summary that ends in DONE, but it never writes one. The API reports no errors, and each run's log
      looks like this:

      ```text
      req  messages  stop_reason
      1    1         tool_use
      2    3         tool_use
      3    5         tool_use
      ...
      20   39        tool_use
      ```

      What is the most likely cause?
    options:
      - text: >-
          The loop appends each tool result to the history, but leaves out the assistant message that asked
          for it.
        why: >-
          The history grows by two messages a round. A result without its call would add one, and the API
          would reject it.
      - text: >-
          The loop runs each requested tool, but sends the next request without adding anything to the
          conversation history.
        why: >-
          The message count would then stay at one, and Claude would start over on each request.
      - text: >-
          The loop waits for a completion phrase in the text, whatever the `stop_reason`, and prompts Claude
          until it appears.
        why: >-
          The log would then show `end_turn` wherever Claude stopped without the phrase. Here it never stops.
      - text: >-
          The loop sends `tool_choice` as `"any"` on each request, and relies on `stop_reason` to tell it when
          to exit.
        correct: true
        why: >-
          The history is growing properly, yet no response ends the turn. With a call required each time,
          `"end_turn"` cannot arrive.
    explanation: >-
      An agentic loop ends when Claude replies without a tool call. Require a call only on the requests that
      need one, then return to `"auto"`.
    today: >-
      (2027-01) Some of the newest models reject `"any"` and forced tool selection with HTTP 400, as does
      manual extended thinking. The advice there is `"auto"` with strict tools, or structured outputs.
