mock: 1
questions:
  - id: m1-redelivery-never-booked
    task: "1.1"
    scenario: customer-support
    covers: [1.1-k1, 1.1-s1]
    question: |
      A parcel carrier's agent answers tracking questions well. Redelivery requests, which take an address
      lookup and then a booking at that address, end with a blank or unfinished reply, and nothing is booked.
      In the handler, `ask` sends the list it is given and `run_all` returns one message with a result for
      each call.

      ```python
      r = ask(history)
      history.append(as_message(r))
      if calls := tool_calls(r):
          history.append(run_all(calls))
          r = ask(history)
      return text_of(r)
      ```

      Which change lets redeliveries complete?
    options:
      - text: >-
          Send another request whenever `stop_reason` is `"tool_use"`, and reply to the customer when it is
          `"end_turn"`.
        correct: true
        why: >-
          The handler allows one round of tools. The booking depends on the lookup, so it is requested in the
          second response, which is treated as final.
      - text: >-
          Append each assistant response and its tool results to the history, and resend all of that history
          with each request.
        why: >-
          The second request already carries the first response and its results. This would be the fix if
          Claude kept repeating a lookup it had made.
      - text: >-
          Run every `tool_use` block in a response, and return all of their results together in the following
          user message.
        why: >-
          All calls in the first response are run, and the booking cannot be among them. This would be the fix
          if parallel calls went unanswered.
      - text: >-
          Set `tool_choice` to `"any"` on the opening request, so that Claude has to consult some backend
          before it answers.
        why: >-
          The first round already reaches a backend. This would help if Claude answered from memory without
          calling anything.
    explanation: >-
      An agentic loop has no fixed number of rounds. It continues for as long as `stop_reason` says that
      Claude wants a tool.
    today: >-
      (2027-01) A real loop also handles other stop reasons, such as `"max_tokens"`, `"pause_turn"` and
      `"refusal"`.

  - id: m1-missed-connection-design
    task: "1.1"
    scenario: customer-support
    covers: [1.1-k3]
    question: >-
      An airline is designing an agent that explains to stranded passengers what happened and what they are
      owed. It has five backends, owned by five teams, and each answers a read-only query with a few lines. In
      call center transcripts, staff use between one and four of them: a delay code may send them to the
      weather record, to a partner's schedule, or straight to the fare rules. Which design fits this work?
    options:
      - text: >-
          Run an agentic loop over the backend tools, letting Claude choose each call from the results it has
          seen so far.
        correct: true
        why: >-
          Each result determines which lookup is worth making next, which is the case for model-driven tool
          choice.
      - text: >-
          Have application code make the backend calls in a fixed order, then ask Claude once to word the
          reply.
        why: >-
          Staff follow no single order, and the path depends on the results. A fixed sequence suits work whose
          steps are the same each time.
      - text: >-
          Run an agentic loop over the backend tools, with a programmatic prerequisite holding back any write
          until its check has passed.
        why: >-
          The backends are read-only, so there is no write to hold back. A prerequisite would belong here if
          the agent also issued compensation.
      - text: >-
          Have a coordinator give each backend to its own subagent, run them in parallel, and merge their
          summaries into the reply.
        why: >-
          The lookups depend on one another and return little text. Parallel subagents suit independent
          investigations with bulky output.
    explanation: >-
      Where the next step depends on the last result, let Claude choose it inside an agentic loop. The number
      of backends is not a reason for subagents.

  - id: m1-account-closed-early
    task: "1.4"
    scenario: customer-support
    covers: [1.4-k1, 1.4-k2, 1.4-s1]
    question: >-
      An energy supplier's agent closes accounts for customers who move out. A closure issues a final bill
      that cannot be withdrawn, and the regulator requires it to rest on a reading that `validate_reading` has
      accepted. The system prompt says so. Last month 11 of 900 closures went through with no call to that
      tool, mostly in unusual cases such as a landlord writing for a tenant. The bills were of ordinary size.
      What should guard `close_account`?
    options:
      - text: >-
          Add a programmatic prerequisite that refuses the call until an earlier tool has returned the
          required result.
        correct: true
        why: >-
          The rule concerns the order of two calls and must hold every time. Code that checks for an accepted
          reading guarantees it.
      - text: >-
          Add tool call interception that compares the call's arguments with a policy limit and sends anything
          above it to a person.
        why: >-
          The bills were of ordinary size, and nothing in the arguments shows a skipped step. A limit check
          suits a cap on amounts.
      - text: >-
          Add a `PostToolUse` hook that converts the earlier tool's result into one consistent format before
          Claude reads it.
        why: >-
          In the failing cases the earlier tool never ran, so there was no result to convert. This would help
          if Claude misread the readings.
      - text: >-
          Add few-shot examples to the system prompt that show the borderline cases and give the reasoning
          behind each decision.
        why: >-
          The unusual cases invite examples, but prompt-based guidance keeps a non-zero failure rate. Examples
          suit judgment calls where a miss is tolerable.
    explanation: >-
      A mandatory sequence ahead of an irreversible action needs programmatic enforcement, even when the
      misses cluster in cases that a prompt could describe.

  - id: m1-furniture-chat-audit
    task: ["1.4", "5.2"]
    scenario: customer-support
    covers: [1.4-s1, 5.2-s1]
    question: >-
      A furniture retailer audits its support agent, whose chats often run past 30 turns and raise several
      concerns. Customers get an answer on each concern, with the right figures. In four chats, the agent
      redirected a delivery for someone who had supplied only a name. Staff also say that the tickets they
      receive are easy to act on but mostly routine exchanges, while the agent rules by itself on requests
      that policy never mentions. Which changes address the audit's findings?
    options:
      - text: >-
          Send a structured handoff with each escalation, giving the customer ID, root cause, amount and
          recommended action.
        why: >-
          Staff can already act on the tickets. A structured handoff is the remedy when people have to ask the
          customer for everything again.
      - text: >-
          Split each incoming message into its separate concerns, investigate them on shared context, and
          answer with one combined resolution.
        why: >-
          Each concern already gets an answer. Decomposition is the remedy when the agent deals with one
          concern and drops the rest.
      - text: >-
          Keep amounts, dates and order numbers in a case facts block that goes with every prompt, outside the
          summarized history.
        why: >-
          The figures stay right despite the long chats. Case facts are the remedy when summarization blurs
          amounts or dates.
      - text: >-
          Block account changes with a programmatic prerequisite until `get_customer` has returned a verified
          customer ID for the conversation.
        correct: true
        why: >-
          Redirecting goods for an unverified person is a security failure, so the order of calls has to be
          enforced in code.
      - text: >-
          List the escalation triggers in the system prompt, with few-shot examples of cases to resolve and
          cases to pass on.
        correct: true
        why: >-
          The agent draws the escalation boundary in the wrong place in both directions. Explicit criteria
          with examples correct that judgment.
    explanation: >-
      Match the remedy to the kind of fault: code for a rule that must hold every time, and criteria with
      examples for a judgment about when to escalate.

  - id: m1-group-booking-slowdown
    task: ["1.5", "5.1"]
    scenario: customer-support
    covers: [1.5-k1, 5.1-k3, 5.1-s3]
    question: >-
      A tour operator's agent rebooks groups through a vendor's MCP server, calling `get_booking` once per
      traveler. Each call succeeds and returns about 90 fields, with some dates in Unix time and others in ISO
      8601. The agent quotes the dates correctly, and its replies draw on six fields. Couples are handled
      well, but with a party of twenty the context fills before the rebooking is finished. Which change helps
      most?
    options:
      - text: >-
          Use a `PostToolUse` hook that rewrites each result into one common format before Claude gets to read
          it.
        why: >-
          The mixed dates are being read correctly, and reformatting 90 fields leaves 90 fields. Data
          normalization is for results that Claude misreads.
      - text: >-
          Use a `PostToolUse` hook that cuts each result down to the fields the case needs before it enters
          the context.
        correct: true
        why: >-
          The failure grows with the number of results, and most of each result goes unused. The hook removes
          that bulk before it accumulates.
      - text: >-
          Use a hook on outgoing calls that blocks those outside policy and directs the agent to
          `escalate_to_human` instead.
        why: >-
          No call breaks a policy. Interception suits an action that the agent must not take, such as a refund
          above its limit.
      - text: >-
          Use the tool descriptions to spell out which input formats each tool accepts, with a sample call for
          each.
        why: >-
          The calls all succeed, so the inputs are fine. Format guidance would help if Claude were sending
          malformed booking references.
    explanation: >-
      `PostToolUse` can transform a result in any way before Claude sees it. Here the useful transformation is
      trimming.

  - id: m1-vouchers-and-passports
    task: "1.5"
    scenario: customer-support
    covers: [1.5-k1, 1.5-k2, 1.5-s3]
    question: >-
      A cruise line gives you two rules for its Agent SDK support agent. First, `issue_voucher`, which emails
      the customer at once, may not be used for more than $300. Second, passport numbers may not enter the
      model's context; they appear in the records from a vendor's `get_traveler` tool, which takes only a
      booking number and is needed in most chats. Both rules are audited, and the agent has followed its
      prompt well in testing. How should you implement them?
    options:
      - text: >-
          Enforce the first rule with a hook on the outgoing call, and leave the second to guidance in the
          system prompt.
        why: >-
          A prompt cannot keep data out of the context, because Claude reads the result before it can obey.
          This split suits a second rule about tone.
      - text: >-
          Leave the first rule to guidance in the system prompt, and enforce the second with a hook on the
          outgoing call.
        why: >-
          Good test results do not make a prompt deterministic, and blocking the lookup would stall most
          chats. This suits a soft first rule and a forbidden second action.
      - text: >-
          Enforce the first rule with a hook on the outgoing call, and the second with a `PostToolUse` hook on
          the result.
        correct: true
        why: >-
          The voucher has to be stopped before the tool runs, while the passport number can be removed only
          once the result exists.
      - text: >-
          Enforce the first rule with a `PostToolUse` hook on the result, and the second with a hook on the
          outgoing call.
        why: >-
          By the time of the result the voucher has been sent, and the outgoing lookup has no passport number
          to remove. This would fit the rules in reverse order.
    explanation: >-
      Both rules need a guarantee, so both need hooks. Intercept the call to prevent an action, and use
      `PostToolUse` to change what Claude reads.
    today: >-
      (2027-01) The SDK event for intercepting an outgoing call is `PreToolUse`.

  - id: m1-power-cut-routing
    task: "2.1"
    scenario: customer-support
    covers: [2.1-k1, 2.1-k2, 2.1-s1]
    question: |
      A utility's agent sends about a quarter of plain requests, such as "my street has no power", to the tool
      meant for faults inside one property. Its system prompt uses the word "fault" nine times, but a replay
      with a one-line prompt misroutes just as many. Each tool files one kind of ticket.

      ```text
      report_network_fault: Logs a fault in
        GridOps. Owned by Field Services.
      report_property_fault: Logs a fault in
        HomeDesk. Owned by Metering.
      ```

      What should you do first?
    options:
      - text: >-
          Expand both tool descriptions to cover inputs, sample requests, edge cases and when to prefer the
          other tool.
        correct: true
        why: >-
          The descriptions name systems and owners but not which requests each tool serves. Descriptions are
          the main basis on which Claude selects a tool.
      - text: >-
          Review the system prompt for keyword-sensitive instructions, and reword any that tie a type of
          request to one tool.
        why: >-
          The replay shows that the misrouting survives without the keywords. This would be the step if the
          descriptions were good and the prompt overrode them.
      - text: >-
          Add a few examples of ambiguous requests to the system prompt, each explaining why one tool beats
          the other.
        why: >-
          The misrouted requests are plain ones, and examples would leave the cause in place. They suit the
          ambiguous cases that remain after descriptions are fixed.
      - text: >-
          Split the broader tool into purpose-specific tools, each with a single job and a defined input and
          output contract.
        why: >-
          Each tool already has a single job. Splitting suits a catch-all tool that is asked to do several
          different things.
    explanation: >-
      A description can be accurate and still give Claude nothing to choose by. State purpose, inputs and the
      boundary with the neighboring tool.

  - id: m1-planned-works-lookup
    task: "2.2"
    scenario: customer-support
    covers: [2.2-k1, 2.2-s4]
    question: |
      You are writing an MCP tool that lists planned grid works for a ZIP code. The upstream service is
      sometimes slow, and it answers 400 to a malformed code. A customer who hopes to claim for an outage
      gives her code, and the service replies:

      ```text
      HTTP 404 (8.2 s)
      {"zip": "97402", "in_area": true,
       "searched": "all", "works": 0}
      ```

      What should your tool return to the agent?
    options:
      - text: >-
          Return `isError: true` with a transient category and `isRetryable: true`, plus a description of what
          could not be completed.
        why: >-
          The reply was slow but complete, so a retry would give the same answer. A transient error is right
          for a timeout or an outage.
      - text: >-
          Return `isError: true` with a validation category and a description of what the caller has to change
          in its input.
        why: >-
          The service recognized the code and searched it. A validation error is right for the malformed codes
          that draw a 400.
      - text: >-
          Return `isError: true` with a business category, `retriable: false`, and an explanation that can be
          passed to the customer.
        why: >-
          The tool only lists works, and it refused nothing. A business error would be right if a claim tool
          turned her down under policy.
      - text: >-
          Return `isError: false` with an empty list, plus a short description of the query that the tool ran.
        correct: true
        why: >-
          The search ran in full and matched nothing. That is a valid empty result, whatever status code the
          upstream service uses for it.
    explanation: >-
      Classify by what happened to the query. Reserve `isError` for failures, so that the agent can tell
      "there are none" from "I could not look".

  - id: m1-pallet-pickup-errors
    task: "2.2"
    scenario: customer-support
    covers: [2.2-k2, 2.2-k4]
    question: |
      A freight customer asks for a pickup on March 14 and for a storage fee to be waived. The published
      policy grants the waiver in her circumstances. The backend had several timeouts earlier today. Both of
      the agent's calls come back with `isError: true`:

      ```text
      book_pickup(date="14 Mar")
        "Value does not match YYYY-MM-DD"
      waive_fee(invoice="F-2210")
        "Caller lacks scope billing:write"
      ```

      How should the agent proceed?
    options:
      - text: >-
          Repeat the first call unchanged, and explain the second outcome to the customer without calling that
          tool again.
        why: >-
          The same date would fail again, and the customer is entitled to the waiver. This suits a timeout
          followed by a business-rule refusal.
      - text: >-
          Correct the input and repeat the first call, and explain the second outcome to the customer without
          another call.
        why: >-
          The date does need correcting, but the waiver was not refused on its merits. Explaining and stopping
          suits a request that policy forbids.
      - text: >-
          Repeat the first call unchanged, and pass the second request to a person who has the access it
          needs.
        why: >-
          The waiver does need a person, but the earlier timeouts have no bearing on a malformed date. An
          unchanged retry suits a transient error.
      - text: >-
          Correct the input and repeat the first call, and pass the second request to a person with the
          necessary access.
        correct: true
        why: >-
          The first is a validation error that the agent can repair. The second is a permission error on a
          legitimate request.
    explanation: >-
      Each error category has its own recovery: retry a transient error, correct a validation error, explain a
      business error and escalate a permission error.

  - id: m1-delay-claim-opening
    task: "2.3"
    scenario: customer-support
    covers: [2.3-k4, 2.3-s4]
    question: >-
      A rail operator's delay-claims subagent calls the Messages API with five tools, including a
      general-purpose `search_site`. One of them, `record_journey`, turns the customer's opening message into
      a record that the claim tools read. Claude picks suitable tools and gives them sensible inputs, but in
      one conversation in eight it calls a claim tool before the record exists, and the call is wasted. Each
      conversation ends with a written answer. Which change fits?
    options:
      - text: >-
          Divide the tools among specialist subagents, so that each one chooses from only the handful that its
          own role needs.
        why: >-
          Five tools is a small set, and Claude picks the right ones. Dividing them helps when a long list
          degrades selection.
      - text: >-
          Replace the general-purpose tool with a constrained one that validates its input and accepts only
          the intended kind of target.
        why: >-
          Nothing shows that `search_site` is misused. A constrained replacement helps when a generic tool is
          pointed at the wrong targets.
      - text: >-
          Give the subagent one narrow cross-role tool for its most frequent need, and route the remainder
          through the coordinator.
        why: >-
          The subagent already holds the tools it needs. A cross-role tool helps when simple requests keep
          going through the coordinator.
      - text: >-
          Use forced tool selection on the first request of each conversation, then return `tool_choice` to
          `"auto"` for later turns.
        correct: true
        why: >-
          One known tool has to run first. Forcing it settles the order, and returning to `"auto"` lets Claude
          choose the rest and finish in text.
    explanation: >-
      Forced tool selection binds a single request, which is enough when the required step is always the
      opening one.
    today: >-
      (2027-01) The newest models reject forced tool selection with HTTP 400. The advice there is `"auto"`
      with strict tools, or structured outputs.

  - id: m1-appliance-manual-hunt
    task: "2.4"
    scenario: customer-support
    covers: [2.4-k4, 2.4-s5]
    question: |
      An appliance retailer's agent has the built-in search tools and an MCP server that holds 140
      troubleshooting guides. Most conversations open like this, and the guide that it finally loads is the
      right one:

      ```text
      list_guides("laundry")  -> 3 titles
      list_guides("washers")  -> 0 titles
      list_guides("drainage") -> 4 titles
      list_guides("pumps")    -> 2 titles
      get_guide("WM-17")      -> 1 page
      ```

      The server's logs confirm each count. Which change would most shorten these conversations?
    options:
      - text: >-
          Publish a catalog of the server's content as an MCP resource, for the agent to consult before it
          calls a tool.
        correct: true
        why: >-
          The calls are spent finding out what exists. A content catalog shows that up front, so the agent can
          go straight to the guide.
      - text: >-
          Rewrite the server's tool descriptions to explain what each can do and what it returns, compared
          with the built-in tools.
        why: >-
          The agent already prefers the server's tools and uses them properly. Richer descriptions help when
          it falls back on Grep instead.
      - text: >-
          Trim the server's results to the fields that a support case needs, before they accumulate in the
          agent's context.
        why: >-
          The results are a few titles each, and the cost lies in the number of calls. Trimming helps when
          results are bulky.
      - text: >-
          Have the server report access failures as errors, so that the agent can tell them from valid empty
          results.
        why: >-
          The logs confirm that the empty list is a true one. This would matter if outages were being returned
          as no matches.
    explanation: >-
      MCP resources give an agent a view of the available content, which removes exploratory tool calls.

  - id: m1-overcharge-refund-errors
    task: "1.5"
    scenario: customer-support
    covers: [1.5-k1, 1.5-s1]
    question: |
      An energy retailer's agent refunds overcharges, up to a $500 limit that has never been exceeded. About
      2% of refunds are ten times too large or too small, and finance proposes a lower cap. Legitimate refunds
      range from $2 to $450. The wrong ones all draw on two vendor tools, which report the same $42 charge
      like this:

      ```text
      billing:  {"amount": 4200}
      metering: {"amount": 42000}
      ```

      Which change removes the errors?
    options:
      - text: >-
          Follow each blocked refund with a redirect to `escalate_to_human`, so that the request goes on to a
          person.
        why: >-
          The wrong refunds are not being blocked, so there is nothing to redirect. A redirect helps when
          refused requests reach a dead end.
      - text: >-
          Check each refund amount in a hook that intercepts the outgoing call, before the tool has a chance
          to run.
        why: >-
          The wrong amounts lie within the legitimate range, and some are too small. Interception suits a
          limit that the arguments can be tested against.
      - text: >-
          Attach a structured handoff to each escalated refund, stating the customer ID, root cause, amount
          and recommended action.
        why: >-
          These refunds are paid without any escalation. A structured handoff helps when staff receive cases
          that they cannot follow.
      - text: >-
          Convert each backend's amounts to a single unit in a `PostToolUse` hook, before Claude works out the
          refund.
        correct: true
        why: >-
          One tool counts in cents and the other in tenths of a cent, under the same field name. Converting in
          code removes the guess.
    explanation: >-
      A money error does not automatically call for a blocking hook. When the cause is inconsistent tool
      output, use `PostToolUse` for data normalization.

  - id: m1-broken-kettle-complaint
    task: "5.2"
    scenario: customer-support
    covers: [5.2-k2, 5.2-s3]
    question: >-
      A homeware store's policy allows returns for 30 days and replaces faulty goods for a year. A signed-in
      customer writes: "Seven weeks and the kettle is dead. Does anybody at your company care? I am sick of
      this and I want it dealt with today." `get_customer` returns one account, and `lookup_order` shows three
      orders, one of them for a kettle. The sentiment score is the lowest of the week. What should the agent
      do next?
    options:
      - text: >-
          Call `escalate_to_human` now, passing on what the conversation has established so far, and tell the
          customer you have done so.
        why: >-
          She has not asked for a person, and sentiment is a poor guide to complexity. An explicit request for
          a human would call for this.
      - text: >-
          Acknowledge the customer's frustration, offer the remedy that policy provides, and escalate if they
          then ask for a person.
        correct: true
        why: >-
          The fault is covered and the agent can arrange the replacement. Her anger calls for acknowledgment
          along with the fix.
      - text: >-
          Ask the customer for an additional identifier, and hold off acting on any account until they have
          supplied it.
        why: >-
          One account matched, and only one order has a kettle. Another identifier is needed when several
          customers match.
      - text: >-
          Explain that policy does not allow the request, and describe the options that do remain open to the
          customer.
        why: >-
          The return window has passed, but the one-year cover for faults applies. This would suit an unwanted
          item at seven weeks.
    explanation: >-
      Frustration over a solvable problem is not an escalation trigger. Offer the resolution, and hand over if
      the customer asks for a person.

  - id: m1-two-open-travel-chats
    task: "5.2"
    scenario: customer-support
    covers: [5.2-k1, 5.2-k3, 5.2-k4]
    question: >-
      A travel agency's agent has two conversations open. In the first, a family wants five legs of a trip
      moved. The change policy covers each leg and three are done, but the agent's self-reported confidence
      has dropped to 55%. In the second, a customer has given her name and asked to cancel a hotel, and
      `get_customer` has just returned three accounts with that name. Supervisors are free to take chats. How
      should the two be handled?
    options:
      - text: >-
          Escalate the first conversation to a person, and have the agent carry on with the second one itself.
        why: >-
          The first case is long, but it is within policy and advancing. It would need a person if a leg fell
          into a policy gap or progress stopped.
      - text: >-
          Have the agent carry on with the first conversation itself, and escalate the second one to a person.
        why: >-
          Several matches call for an additional identifier, which the agent can ask for. A person would be
          needed if that failed to settle it.
      - text: >-
          Escalate both conversations to a person, each with a summary of what the agent has established so
          far.
        why: >-
          Neither complexity nor a first ambiguous lookup is an escalation trigger. This would be right if
          both customers had asked for a human.
      - text: >-
          Have the agent carry on with both conversations itself, taking the next step with each customer.
        correct: true
        why: >-
          The first is progressing under policy, and the second needs one clarifying question. Self-reported
          confidence is not a reliable signal.
    explanation: >-
      Escalate for a request for a human, a policy gap or a lack of progress. Neither conversation shows any
      of these.

  - id: m1-welfare-flag-overload
    task: "4.1"
    scenario: customer-support
    covers: [4.1-k1, 4.1-k2]
    question: >-
      A gas supplier's agent sets one flag that refers customers to its welfare team. The prompt says, "Flag
      customers who seem vulnerable, and be conservative." The team rejects 60% of referrals, many of them
      people who merely grumbled about prices, and it misses some who mentioned medical equipment. Its own
      staff work from a list of five qualifying circumstances and almost never disagree about a case. A
      colleague has collected some interesting edge cases. What should you do first?
    options:
      - text: >-
          Write explicit criteria into the prompt that say which cases should be flagged and which should be
          left alone.
        correct: true
        why: >-
          A clear boundary exists, but Claude has never been given it. Stating the qualifying circumstances
          addresses both the false positives and the misses.
      - text: >-
          Add three few-shot examples of borderline cases, each with the reasoning for choosing one outcome
          over the other.
        why: >-
          The errors are on plain cases, under a rule that was never stated. Borderline examples help once
          criteria exist and are applied unevenly.
      - text: >-
          Add three few-shot examples of finished output, each showing the layout and level of detail that
          readers need.
        why: >-
          The complaint concerns who gets referred. Output examples help when correct referrals arrive in an
          inconsistent form.
      - text: >-
          Switch off the least accurate category for the time being, and keep the others running while its
          prompt is reworked.
        why: >-
          There is only one flag, so switching it off would stop all referrals. This suits one noisy category
          among several good ones.
    explanation: >-
      Telling Claude to be conservative does not define a boundary. Write explicit criteria first, and add
      examples for whatever stays ambiguous.

  - id: m1-carrier-onboarding-steps
    task: "3.2"
    scenario: code-generation
    covers: [3.2-s5, 3.2-k2]
    question: >-
      A shipping platform has a 200-line checklist for adding a new carrier, which whoever is on rotation does
      about every two months. Every file that it touches is under `carriers/`, where the team also fixes bugs
      daily. When someone left the checklist in context during such a fix, Claude began registering sandbox
      credentials and drafting a launch note. The checklist changes along with the code. Where should it live?
    options:
      - text: >-
          Put the instructions in the project-level `CLAUDE.md` at the repository root, and commit that file
          along with the code.
        why: >-
          The root file loads in every session, so the checklist would intrude on all work. It is the place
          for standards that always apply.
      - text: >-
          Put the instructions in the user-level `~/.claude/CLAUDE.md` on the machine of each person who wants
          them.
        why: >-
          Personal copies would load in every session and drift from the code. The user-level file is for one
          person's preferences.
      - text: >-
          Put the instructions in a directory-level `CLAUDE.md` inside the folder concerned, and commit it
          with the code.
        why: >-
          The folder matches, but daily bug fixes there would load the checklist too. This suits conventions
          for all work in that folder.
      - text: >-
          Put the instructions in a project skill under `.claude/skills/`, for developers to invoke when the
          job comes up.
        correct: true
        why: >-
          The checklist belongs to an occasional job that anyone may draw. A project skill is versioned with
          the code and loads on demand.
    explanation: >-
      Ask what should trigger the instructions. If it is a task, use a skill, even when the task's files share
      a folder.

  - id: m1-store-hours-time-zones
    task: "3.1"
    scenario: code-generation
    covers: [3.1-k1, 3.1-k2, 3.1-s1]
    question: |
      At a retail chain, Claude stores opening hours with a time zone whenever Priya asks, as the team agreed,
      but not when Tom does. The root `CLAUDE.md` has grown to 600 lines. A search of the repository finds no
      mention of the convention. Their sessions, on the same commit, have loaded these files:

      ```text
      Priya: ~/.claude/CLAUDE.md
             ./CLAUDE.md
             ./stores/CLAUDE.md
      Tom:   ./CLAUDE.md
             ./stores/CLAUDE.md
      ```

      What is the next step?
    options:
      - text: >-
          Run `/memory` in the affected session, and compare the files that it lists with the ones you expect.
        why: >-
          The loaded files are already known, and they show the difference. `/memory` is the step to take
          before you have such a list.
      - text: >-
          Move the convention out of the user-level `~/.claude/CLAUDE.md` and into the project-level file that
          is under version control.
        correct: true
        why: >-
          The only file that Priya has and Tom lacks is her personal one, which version control never carries
          to teammates.
      - text: >-
          Split the root `CLAUDE.md` into topic files under `.claude/rules/`, each short enough for one owner
          to maintain.
        why: >-
          Splitting reorganizes what the repository holds, and the convention is not there. It helps when a
          large file is hard to maintain.
      - text: >-
          Use `@import` in each package's `CLAUDE.md` to pull in the shared standards files that apply to that
          package.
        why: >-
          No standards file in the repository contains the convention. Imports help when packages need
          different parts of existing shared standards.
    explanation: >-
      A team convention that works for just one person is usually in that person's user-level file. It belongs
      at project level.
    today: >-
      (2027-01) `/context` now shows which memory files are loaded, while `/memory` lists and opens their
      locations.

  - id: m1-tariff-audit-complaints
    task: "3.2"
    scenario: code-generation
    covers: [3.2-k3, 3.2-s2, 3.2-s5]
    question: >-
      An energy company's `audit-tariffs` skill reaches every developer with the clone. It takes no
      parameters, reads a few hundred rate files and ends with a ten-line verdict. Its text also holds the
      five rules on money and rounding that apply throughout the codebase. Developers report that after
      running it mid-feature, Claude loses track of the feature. They also find that on days when nobody runs
      it, Claude writes prices as floats. Which changes address these reports?
    options:
      - text: >-
          Add `context: fork` to the frontmatter, so that the skill runs in a subagent context of its own.
        correct: true
        why: >-
          Only the verdict is needed, yet hundreds of file reads land in the main conversation. A forked
          context keeps them out.
      - text: >-
          Add `allowed-tools` to the frontmatter, listing just the tools that the skill's job calls for.
        why: >-
          Neither report involves the skill using a tool that it should not. `allowed-tools` is the answer
          when it takes unwanted actions.
      - text: >-
          Add `argument-hint` to the frontmatter, naming the parameters that a developer is expected to
          supply.
        why: >-
          The skill takes no parameters. `argument-hint` is the answer when developers invoke a skill without
          the inputs it needs.
      - text: >-
          Move the skill's folder into the repository's `.claude/skills/`, and commit it along with the code.
        why: >-
          The skill already arrives with the clone. Moving it is the answer when it sits in one person's home
          folder.
      - text: >-
          Move the skill's standing conventions into the project's `CLAUDE.md`, so that they load in every
          session.
        correct: true
        why: >-
          Rules that apply to all work are missed whenever the skill is not invoked. `CLAUDE.md` is always
          loaded.
    explanation: >-
      A skill suits an on-demand job, forked if its output is verbose. Universal standards should not depend
      on someone invoking it.

  - id: m1-booking-repo-test-runner
    task: ["3.2", "3.1"]
    scenario: code-generation
    covers: [3.2-s5, 3.1-k1]
    question: >-
      In a hotel group's repository, tests have to be run through a wrapper script that starts a fake
      reservations service. Claude runs tests on its own initiative in nearly every task, calls the test
      runner directly, and then chases failures that are not real. The explanation takes six lines, and all
      twelve developers have the problem. The team lead has suggested a `/run-tests` shortcut. What should you
      create?
    options:
      - text: >-
          Create a project-scoped command in `.claude/commands/`, and commit it so that it arrives with the
          next pull.
        why: >-
          A command helps when a developer types it, but Claude starts these test runs itself. It suits a
          shared prompt that people invoke deliberately.
      - text: >-
          Create a personal skill under `~/.claude/skills/`, giving it a name that none of the project's
          skills uses.
        why: >-
          All twelve developers need this, and a personal skill reaches one. It suits a private variant of a
          team workflow.
      - text: >-
          Create a project skill under `.claude/skills/` with `context: fork` in its frontmatter, and commit
          it to the repository.
        why: >-
          Six lines needed in nearly every task gain nothing from on-demand loading. A forked skill suits an
          occasional job with verbose output.
      - text: >-
          Create a section in the project's `CLAUDE.md`, so that the text is in context from the start of each
          session.
        correct: true
        why: >-
          The text is short, applies to almost all work and has to be known before Claude acts. That is what
          `CLAUDE.md` is for.
    explanation: >-
      Commands and skills load on demand. Brief knowledge that every session needs belongs in the
      always-loaded project file.

  - id: m1-storefront-accessibility
    task: "3.3"
    scenario: code-generation
    covers: [3.3-k1, 3.3-s1]
    question: >-
      A retailer's accessibility conventions must be followed in every edit to its public shop, whose `.tsx`
      components, style sheets and HTML templates are all under `storefront/`. Most violations so far have
      been in `.tsx` files. The warehouse and admin apps, where most sessions take place, also use `.tsx` and
      follow a different design system that contradicts these conventions. The team wants them to load
      automatically, and only where they apply. What should hold them?
    options:
      - text: >-
          A file in `.claude/rules/` whose `paths` frontmatter holds a glob pattern for the file suffix, at
          any depth.
        why: >-
          A suffix pattern would miss the shop's styles and templates and would load in the other apps. It
          suits one file type scattered across the repository.
      - text: >-
          A file in `.claude/rules/` whose `paths` frontmatter holds a glob pattern for one whole top-level
          folder.
        correct: true
        why: >-
          The conventions follow a location and cover several file types in it. A pattern such as
          `storefront/**/*` matches exactly that.
      - text: >-
          A file in `.claude/rules/` that covers this one topic and has no `paths` field in its frontmatter.
        why: >-
          Without `paths` the rule loads in every session, including the apps that it contradicts. That suits
          a topic that applies everywhere.
      - text: >-
          A skill in `.claude/skills/` that covers this one topic and has a description saying when to invoke
          it.
        why: >-
          A skill is loaded on demand, which is not automatic matching on each edit. It suits an occasional
          job such as an accessibility audit.
    explanation: >-
      Shape a path-specific rule's glob pattern to the real boundary of the convention, whether that is a file
      type or a folder.

  - id: m1-sql-rule-coverage
    task: "3.3"
    scenario: code-generation
    covers: [3.3-k1, 3.3-k2, 3.3-s2]
    question: |
      A utility's PostgreSQL conventions are in a rule that begins:

      ```yaml
      ---
      paths: ["services/billing/*.sql"]
      ---
      ```

      Claude ignores them in `services/metering/db/reads.sql` and in similar files across a dozen services.
      Those services are mostly Go, and the team wants the rule out of context during Go edits. The
      repository's only other SQL, under `analytics/`, is written for a warehouse that rejects PostgreSQL
      syntax. How should you change the rule?
    options:
      - text: >-
          Change the frontmatter to `paths: ["services/**/*.sql"]`, and leave the body of the rule as it is.
        correct: true
        why: >-
          It reaches SQL files at any depth in every service, and it matches neither the Go files nor the
          warehouse queries.
      - text: >-
          Change the frontmatter to `paths: ["**/*.sql"]`, and leave the body of the rule as it is.
        why: >-
          It would also load for `analytics/`, where the conventions produce invalid queries. It would be
          right if all SQL shared one dialect.
      - text: >-
          Change the frontmatter to `paths: ["services/**/*"]`, and leave the body of the rule as it is.
        why: >-
          It would load on every Go edit as well. It would be right for conventions that govern everything in
          the services.
      - text: >-
          Delete the `paths` field from the frontmatter, and leave the body of the rule as it is.
        why: >-
          The rule would then load in every session. That would be right for conventions that hold whatever
          file is being edited.
    explanation: >-
      A glob pattern can combine a folder and a suffix. Use both when the convention is bounded by both.

  - id: m1-pallet-weight-check
    task: "3.4"
    scenario: code-generation
    covers: [3.4-k2, 3.4-s2]
    question: >-
      An engineer in her first week at a logistics firm picks up a ticket in a 4,000-file monorepo. It asks
      that `validate_pallet` in `intake/checks.py` reject loads above 1,200 kg, raising the same error as the
      height check a few lines above. The function runs for every inbound shipment and is well covered by
      tests. She has not read the rest of the intake service. How should she have Claude Code do the work?
    options:
      - text: >-
          Start in plan mode, have Claude compare the possible designs, and approve one before any file is
          edited.
        why: >-
          The height check already settles the design. Plan mode pays off when there are several valid
          approaches or many files to change.
      - text: >-
          Start with direct execution, giving Claude the location and the intended behavior, and run the tests
          afterward.
        correct: true
        why: >-
          The ticket gives the place, the rule and a pattern to copy. The repository's size and her newness do
          not enlarge the change.
      - text: >-
          Start by sending the Explore subagent to survey the code, and continue in the main session from its
          summary.
        why: >-
          The location is known, so there is nothing to discover. The Explore subagent helps when finding the
          relevant code would flood the context.
      - text: >-
          Start by having Claude interview you about requirements and failure modes, and let it build from
          your answers.
        why: >-
          The requirement is complete as written. An interview helps when an unfamiliar domain hides decisions
          that nobody has made.
    explanation: >-
      Choose by the scope and clarity of the change. One well-specified check in one function is a case for
      direct execution.

  - id: m1-two-fare-tickets
    task: "3.4"
    scenario: code-generation
    covers: [3.4-k2, 3.4-s2, 3.4-s4]
    question: >-
      A ferry company has two tickets for Claude Code. The first replaces a date library in 50 files. This
      morning the team approved a plan, drawn up with Claude, that maps every old call to its new form, and
      the code has not changed since. The second is a checkout crash that is losing sales; its stack trace
      ends at a missing null check on an optional cabin field in one function. How should the work proceed?
    options:
      - text: >-
          Use plan mode for the first ticket, and hand the second to Claude for direct execution.
        why: >-
          The migration's investigation and design are finished, so planning again repeats them. This would be
          right before the plan existed.
      - text: >-
          Hand the first ticket to Claude for direct execution, and use plan mode for the second.
        why: >-
          The crash is urgent, but its cause and fix are plain. It would need planning if the fix involved a
          choice of architecture.
      - text: >-
          Use plan mode for both tickets, approving each design before Claude starts to edit any files.
        why: >-
          Neither ticket has an open design question. Planning both would be right if each had several valid
          approaches still to weigh.
      - text: >-
          Use direct execution for both tickets, and review each diff once the existing tests have passed.
        correct: true
        why: >-
          One ticket is the implementation of an approved plan, and the other is a one-function fix with a
          clear stack trace.
    explanation: >-
      Plan mode is for investigation and design. Once a plan is approved, even a large change is carried out
      by direct execution.

  - id: m1-first-gift-card-ledger
    task: "3.5"
    scenario: code-generation
    covers: [3.5-k3, 3.5-s3]
    question: >-
      A developer is adding gift cards to a retailer's site, the first stored-value feature that she or the
      codebase has had. Claude's two drafts did what she described and passed the tests she wrote beforehand.
      Each was sent back by finance over something she had never thought about: first partial refunds, then
      dormant balances. She has fixed both, and suspects that there is more. What should she do before the
      next draft?
    options:
      - text: >-
          Give Claude two or three input/output examples that show exactly what the result should be for
          realistic cases.
        why: >-
          Claude has understood her descriptions. Examples help when a known transformation keeps being read
          in different ways.
      - text: >-
          Write a test suite for behavior, edge cases and performance first, then feed Claude the failures
          after each attempt.
        why: >-
          Her tests can encode only the cases she knows about, and the drafts passed them. Test-driven
          iteration suits settled requirements.
      - text: >-
          Have Claude interview you about the design, so that open questions come up before it writes any more
          code.
        correct: true
        why: >-
          The failures come from considerations that she has not met, in an unfamiliar domain. The interview
          pattern brings those up before implementation.
      - text: >-
          Have the Explore subagent survey how the codebase handles similar cases, and let Claude work from
          the summary it returns.
        why: >-
          The codebase has no stored-value feature to learn from. A survey helps when the answers already
          exist in the code.
    explanation: >-
      When the gap is in the developer's own knowledge of the requirements, have Claude ask questions first.

  - id: m1-basket-total-faults
    task: "3.5"
    scenario: code-generation
    covers: [3.5-k4, 3.5-s5]
    question: >-
      Claude Code wrote a grocer's basket calculator, and three teams have each filed a problem. First,
      coupons are applied after tax. Second, tax is rounded per item when it should be rounded on the
      discounted subtotal. Third, the delivery fee, which is taxable and can itself be reduced by a coupon, is
      left out of that subtotal. The problems show up on different screens, and each has its own failing test.
      How should the developer give Claude this feedback?
    options:
      - text: >-
          Report all three problems in one detailed message, and have Claude address them in a single
          revision.
        correct: true
        why: >-
          Coupons, tax and the delivery fee all feed the same subtotal, so each fix changes what the other two
          have to do.
      - text: >-
          Report the problems one at a time, and confirm each fix before you bring up the next one.
        why: >-
          Separate reporters and screens do not make the problems independent. Sequential fixes suit faults
          that share no logic.
      - text: >-
          Report the first and second problems together in one message, then raise the third once those are
          fixed.
        why: >-
          The delivery fee is both discounted and taxed, so adding it later reopens both fixes. This would
          suit an unrelated third problem.
      - text: >-
          Report the second and third problems together in one message, then raise the first once those are
          fixed.
        why: >-
          Moving the coupons later would change the subtotal on which tax and the fee had been settled. This
          would suit an unrelated first problem.
    explanation: >-
      Group feedback by whether the fixes interact. Interacting problems go into one message so that Claude
      can design for all of them.

  - id: m1-overnight-ticket-script
    task: ["3.6", "4.6"]
    scenario: code-generation
    covers: [3.6-k2, 3.6-k4, 4.6-s1]
    question: |
      A courier firm runs this script for small tickets:

      ```sh
      claude -p "Implement $TICKET, with tests"
      claude -p --continue "Review it" > out
      grep '^ISSUE:' out | ./post-comments
      ```

      It finishes unattended, and maintainers like the tests. However, the review usually endorses assumptions
      that a colleague questions within minutes of seeing the diff. When it does object, the wording varies,
      and often no comment gets posted. Which changes address these problems?
    options:
      - text: >-
          Add `--print` to the command, so that Claude Code runs in non-interactive mode and exits when it
          finishes.
        why: >-
          `-p` is the short form of `--print`, and the script already finishes. The flag is the fix for a job
          that hangs awaiting input.
      - text: >-
          Add `--output-format json` and `--json-schema` to the command, so that the script receives fields it
          can parse.
        correct: true
        why: >-
          The script depends on a prefix in free text. Schema-shaped output gives it findings that it can
          parse reliably.
      - text: >-
          Record the team's testing standards and available fixtures in the project's `CLAUDE.md`, which the
          job loads on each run.
        why: >-
          Maintainers are happy with the tests. Documented standards and fixtures are the fix for low-value
          generated tests.
      - text: >-
          Supply the existing test files in the job's context, so that Claude can see which scenarios they
          cover.
        why: >-
          Nobody reports duplicated tests. Supplying the existing files is the fix when new tests repeat
          covered scenarios.
      - text: >-
          Run the checking step as an independent instance, so that it has none of the authoring session's
          context.
        correct: true
        why: >-
          `--continue` gives the review the reasoning that produced the code, which it then seldom challenges.
          A fresh instance lacks that bias.
    explanation: >-
      Automated review needs session context isolation to find faults, and structured output so that a script
      can deliver them.

  - id: m1-long-lived-route-changes
    task: "3.6"
    scenario: code-generation
    covers: [3.6-s3]
    question: >-
      A delivery company starts a new Claude Code run to review each push. Pull requests touch about 20 files,
      and authors rate the findings accurate and thorough. By the fifth push, though, a thread holds several
      differently worded comments on each open problem. The team tried reviewing only the latest commit, and
      serious problems from earlier pushes then dropped out of view and were merged. What should they do
      instead?
    options:
      - text: >-
          Give the review run its earlier findings, and ask it to report just the issues that are new or still
          unresolved.
        correct: true
        why: >-
          Each run is unaware of what has been said. With the earlier findings it can recognize repeats and
          still track what remains unfixed.
      - text: >-
          Start the review as a fresh instance that receives the diff and none of the session that wrote the
          code.
        why: >-
          Each run is already fresh, which is why it repeats itself. Independence is the fix when the
          authoring session approves its own work.
      - text: >-
          Write the team's review criteria into the project's `CLAUDE.md`, where each automated run will pick
          them up.
        why: >-
          The findings are accurate, so the criteria are adequate. Writing them down is the fix when reviews
          raise things that the team does not care about.
      - text: >-
          Review each changed file in a pass of its own, then follow with one cross-file integration pass.
        why: >-
          Reviews of 20 files are already thorough. Separate passes are the fix when depth is uneven or
          cross-file faults are missed.
    explanation: >-
      A re-review should see the whole change together with the earlier findings, so that it can separate new
      and unresolved issues from duplicates.

  - id: m1-fare-cache-after-leave
    task: "1.7"
    scenario: code-generation
    covers: [1.7-k1, 1.7-s1, 1.7-s3]
    question: >-
      Before three weeks of leave, an engineer at a booking site investigated a pricing bug in a Claude Code
      session named `fare-cache`. It traced the cache service in detail, used a third of its context, and left
      one hypothesis to test. She returns to find 140 new commits in the monorepo. All of them are in the
      mobile apps, which the session never opened and the cache service does not use. How should she pick up
      the work?
    options:
      - text: >-
          Resume the session by name with `--resume`, and carry on from the point where the work stopped.
        correct: true
        why: >-
          Everything that the session read is still true, so its detailed context is worth keeping and needs
          no correction.
      - text: >-
          Resume the session with `--resume`, and tell Claude which files have changed so that it rereads
          those.
        why: >-
          None of the changed files was read or bears on the bug, so reading them only adds noise. This is
          right when a few analyzed files have changed.
      - text: >-
          Start a new session, and open it with a structured summary of the conclusions that the earlier one
          reached.
        why: >-
          A summary would discard detail that is still valid. Starting over is right when most of the tool
          results have gone stale.
      - text: >-
          Branch the session with `fork_session`, and pursue each line of work in a separate copy of it.
        why: >-
          Only one hypothesis remains. Forking is right for comparing divergent approaches from a shared
          baseline.
    explanation: >-
      Staleness depends on whether the material that a session read has changed. Elapsed time and unrelated
      commits do not make it stale.
    today: >-
      (2027-01) The CLI takes a session name or ID, and `--name` sets the name. The SDK's `resume` takes an
      ID.

  - id: m1-depot-adapter-timeout
    task: "2.5"
    scenario: code-generation
    covers: [2.5-k3, 2.5-k4, 2.5-s3]
    question: |
      A freight team asks Claude Code to raise one timeout in `depots/index.ts`, a 110-line wrapper module
      that re-exports four adapters. Only the third of its four copied settings blocks should change, and
      callers are unaffected. The transcript so far:

      ```text
      Grep "timeoutMs"    4 hits, 1 file
      Edit (1-line match) failed: 4 matches
      Edit (9-line match) failed: 4 matches
      ```

      What should Claude do next?
    options:
      - text: >-
          Use Grep to search file contents for the identifier, and then Read the files in which it turns up.
        why: >-
          Grep has already found the file, and another search changes nothing in it. This is the step when the
          location is unknown.
      - text: >-
          Use Glob to match file paths against the naming pattern, and then Read the files that it returns.
        why: >-
          The path is known. Glob is the step when you need to find files by name or extension.
      - text: >-
          Read the wrapper module to list the names it exports, and then Grep the codebase for each of them.
        why: >-
          The file is a wrapper module, but nobody needs its callers. This is the step for tracing usage under
          re-exported names.
      - text: >-
          Read the whole of the file concerned, and then Write it back in full with the change applied.
        correct: true
        why: >-
          Edit needs unique text, and even a longer anchor matched four times. Read followed by Write does not
          depend on an anchor.
    explanation: >-
      When Edit cannot find a unique match, the fallback is to Read the full file and Write the modified
      version.
    today: >-
      (2027-01) Claude Code usually lengthens `old_string` until it is unique, or sets `replace_all` when
      every match should change.

  - id: m1-two-new-servers
    task: "2.4"
    scenario: code-generation
    covers: [2.4-k1, 2.4-s2]
    question: >-
      You work at a wind farm operator whose repository already has a `.mcp.json` for the team's issue
      tracker. You want two more MCP servers in Claude Code. The first queries the team's turbine telemetry;
      it is a prototype that you are trying out before deciding whether to propose it. The second reads your
      own work journal, and you want it in every repository that you open. Each needs a token. Where should
      you define them?
    options:
      - text: >-
          Define the first server in the project's `.mcp.json`, and the second in your own `~/.claude.json`.
        why: >-
          The data is the team's, but committing the prototype would offer it to everyone before you have
          judged it. This fits once the team adopts it.
      - text: >-
          Define the first server in your own `~/.claude.json`, and the second in the project's `.mcp.json`.
        why: >-
          The journal would be offered to teammates and be missing from your other repositories. This fits a
          trial first server and a shared second one.
      - text: >-
          Define both servers in the project's `.mcp.json`, using environment variable expansion for the
          tokens they need.
        why: >-
          Environment variable expansion protects the tokens, but the servers would still be shared. This fits
          two servers that the whole team needs.
      - text: >-
          Define both servers in your own `~/.claude.json`, so that their entries stay out of version control.
        correct: true
        why: >-
          One server is experimental and the other is personal. User scope is meant for both kinds.
    explanation: >-
      Scope follows who should get a server. Whose data it reads, and whether it needs a token, do not decide
      the matter.
    today: >-
      (2027-01) A third scope, `local`, is private to one project and is now the default. It is also stored in
      `~/.claude.json`.

  - id: m1-routing-engine-long-session
    task: "5.4"
    scenario: code-generation
    covers: [5.4-s5, 5.4-k2]
    question: >-
      Three hours into work on a trucking firm's routing engine, a Claude Code session is at 90% of its
      context, mostly old search results. Claude has kept its findings in `notes/routing.md` and still names
      the right classes when asked. Discovery is over. What remains is an hour of small edits, which the
      developer wants to steer turn by turn in this conversation, from her laptop. What should she do now?
    options:
      - text: >-
          Have Claude record key findings in a scratchpad file as it goes, and consult that file for later
          questions.
        why: >-
          The findings are already on file, and writing more frees no space. A scratchpad is the step to take
          before they are at risk.
      - text: >-
          Delegate each remaining question to a subagent, and keep the main session for coordinating the
          answers that come back.
        why: >-
          What remains is closely steered editing, and delegation does not empty a full window. Subagents suit
          verbose discovery that is still ahead.
      - text: >-
          Run `/compact` to condense the conversation so far, and continue the work in the space that it
          frees.
        correct: true
        why: >-
          The bulk is discovery output that is no longer needed, and the findings are safe in a file, so a
          lossy summary costs little.
      - text: >-
          Have each agent export its state to a known location, and load a manifest of those exports on
          restart.
        why: >-
          There is one session and nothing has crashed. State exports and a manifest provide crash recovery
          for multi-agent runs.
    explanation: >-
      `/compact` reclaims context in a long session. It is safest once the key findings have been saved
      outside the conversation.

  - id: m1-missing-port-inquiry
    task: "1.2"
    scenario: research
    covers: [1.2-k1, 1.2-s4]
    question: >-
      In a shipping analyst's research system, the coordinator gives each search subagent one port and a full
      brief. Searchers hand documents straight to analysis, which hands notes to synthesis. One report omitted
      Santos, although its searcher had found good material. The coordinator's log showed only the assignment.
      It took two days to learn that analysis had discarded an unreadable file, whereas synthesis aborts in
      the same situation and search retries. Which change best prevents a repeat?
    options:
      - text: >-
          Have the coordinator assign each subagent a distinct subtopic or source type before any of them
          begins to search.
        why: >-
          Each searcher already has a port of its own. Partitioning is the remedy when subagents duplicate
          each other's work.
      - text: >-
          Have the coordinator relay all messages between subagents, so that errors and information flow are
          handled in one place.
        correct: true
        why: >-
          The loss happened in a handoff that the coordinator could not see, under one of three error
          policies. A hub gives observability and uniform handling.
      - text: >-
          Have the coordinator restate the user's constraints and background in the prompt of each subagent
          that it spawns.
        why: >-
          The brief was complete and the search succeeded. Restating context is the remedy when subagents
          ignore things that only the coordinator was told.
      - text: >-
          Have the coordinator brief each subagent with research goals and quality criteria, leaving the
          choice of steps to the subagent.
        why: >-
          The searcher found good material. Goal-based briefs are the remedy when a scripted procedure keeps
          subagents from adapting.
    explanation: >-
      In a hub-and-spoke design, results and failures pass through the coordinator, where they can be seen and
      treated consistently.

  - id: m1-storage-report-omissions
    task: ["5.1", "1.2"]
    scenario: research
    covers: [5.1-k2, 5.1-s4, 1.2-k3]
    question: |
      A utility asks for a survey of grid storage, and the report barely mentions pumped hydro or compressed
      air. You suspect the coordinator's plan, and pull up what it sent to synthesis, joined in order of
      arrival:

      ```text
      topic          sources  tokens
      lithium             14     19k
      flow cells          11     17k
      pumped hydro        15     21k
      compressed air      12     18k
      thermal             10     16k
      hydrogen            13     20k
      ```

      All six inputs are relevant and sound. Which change is most likely to help?
    options:
      - text: >-
          Change the coordinator's task decomposition, so that its assignments span the whole breadth of the
          question that was asked.
        why: >-
          Both neglected topics were assigned and researched. Decomposition is at fault when a topic never
          appears among the assignments.
      - text: >-
          Change the coordinator's delegation prompts, so that each carries the constraints and background
          that the user gave it.
        why: >-
          The findings are relevant, so the subagents knew what was wanted. Fuller prompts help when they
          return material that misses the user's constraints.
      - text: >-
          Change the search subagent's error reporting, so that an access failure is distinguishable from a
          search with no matches.
        why: >-
          Both searches returned plenty of sources. Error reporting is at fault when an outage is passed off
          as an empty result.
      - text: >-
          Change the layout of the synthesis input, so that key findings come first and detail follows under
          section headers.
        correct: true
        why: >-
          The neglected topics sit at the center of a very long input. Leading with key findings and adding
          headers counters that position effect.
    explanation: >-
      Find the stage at which the material disappears. Content that reaches synthesis and is dropped from
      mid-input has been lost in the middle.

  - id: m1-retail-insight-desk
    task: "1.2"
    scenario: research
    covers: [1.2-k3, 1.2-s1, 1.2-s3]
    question: >-
      A retailer's research coordinator launches three searchers together, and they seldom return the same
      source. It then passes the results to analysis, synthesis and writing, once each. Buyers have two
      complaints. Asking for a competitor's store count takes six minutes, nearly all of it after the figure
      has been found. Market studies, meanwhile, often arrive with a remark such as "discounters appear to
      matter here, but no data was gathered on them". Which changes address the complaints?
    options:
      - text: >-
          Route each exchange between subagents through the coordinator, in a hub-and-spoke arrangement with
          one place for handling errors.
        why: >-
          The coordinator already passes results between the stages. Central routing is the remedy for
          handoffs that nobody can observe.
      - text: >-
          Divide the research scope before delegating, so that each subagent has a subtopic or source type to
          itself.
        why: >-
          The searchers seldom overlap. Dividing the scope is the remedy for duplicated research.
      - text: >-
          Let the coordinator choose subagents according to each query's complexity, and skip the stages that
          a query does not need.
        correct: true
        why: >-
          A one-figure question is going through the whole pipeline. The coordinator should call only what a
          query needs.
      - text: >-
          Add an iterative refinement loop in which the coordinator reviews the draft and re-delegates until
          coverage is sufficient.
        correct: true
        why: >-
          The draft itself reveals gaps, and nothing acts on them. Targeted follow-ups and a second synthesis
          close them.
      - text: >-
          Emit the `Task` calls for independent subtopics in a single coordinator response, so that the
          subagents run in parallel.
        why: >-
          The searchers already start together, and the delay comes afterward. This is the remedy for
          independent searches that run in turn.
    explanation: >-
      A coordinator should scale effort in both directions: fewer stages for simple queries, and further
      rounds when the synthesis shows gaps.

  - id: m1-hotel-market-coordinator
    task: "1.3"
    scenario: research
    covers: [1.3-k1, 1.3-k3]
    question: |
      A hotel group's research coordinator writes plans such as "searcher should gather occupancy data, then
      analyst should read the filings". It then does all the work itself, and the trace shows no subagent
      starting. Its options include:

      ```ts
      allowedTools: ["WebSearch", "Read"],
      agents: {
        searcher: {
          description: "Searches the web",
          prompt: SEARCH_PROMPT },
        analyst: {
          description: "Reads filings",
          prompt: ANALYST_PROMPT },
      }
      ```

      Which change gets the plans carried out as written?
    options:
      - text: >-
          Add `"Task"` to the coordinator's `allowedTools`, alongside the tools that are listed there at
          present.
        correct: true
        why: >-
          The coordinator intends to delegate but has not been allowed the tool that spawns subagents.
      - text: >-
          Rewrite the `description` in each `AgentDefinition` to say which kind of work should be sent to that
          subagent.
        why: >-
          The descriptions are terse, yet the plans already match each job to the right subagent. Rewriting
          helps when work goes to the wrong one.
      - text: >-
          Narrow the `tools` list in each `AgentDefinition` to the ones that belong to that subagent's role.
        why: >-
          The subagents do inherit every tool, but they never start. Narrowing helps when a running subagent
          strays outside its role.
      - text: >-
          Have the coordinator include the earlier agents' complete findings in the prompt of each subagent
          that it spawns.
        why: >-
          No subagent is spawned, so there is no prompt to improve. Passing findings helps when a later agent
          works without the earlier results.
    explanation: >-
      Defining subagents is not enough. The coordinator starts them through the `Task` tool, which has to be
      in its `allowedTools`.
    today: >-
      (2027-01) The tool is named `Agent`, with `Task` still accepted. `allowedTools` by itself pre-approves
      tools and does not restrict them.

  - id: m1-rail-freight-citations
    task: ["1.3", "5.6"]
    scenario: research
    covers: [1.3-s2, 5.6-k2]
    question: >-
      For a study of rail freight, a coordinator pastes everything that its searchers wrote into the synthesis
      prompt: several pages of prose, followed by a list of 30 documents consulted. This takes up a fifth of
      the context, and the brief states the goal and asks for accurate citations. The synthesis is complete
      and its facts are right, but about one citation in four points to a document that does not contain the
      claim. What should change?
    options:
      - text: >-
          Pass the synthesis subagent the earlier agents' complete findings, placed directly in the prompt
          that spawns it.
        why: >-
          The complete findings are there already, which is why the facts are right. This is the fix for a
          generic synthesis that ignores the research.
      - text: >-
          Pass the synthesis subagent structured records that keep each claim's content apart from its URL,
          document name and page.
        correct: true
        why: >-
          Prose followed by a bibliography leaves the subagent to guess which source supports which claim.
          Records with metadata fields keep the link.
      - text: >-
          Pass the synthesis subagent key facts, citations and relevance scores, in place of full text and
          reasoning chains.
        why: >-
          There is ample room, and condensing this prose would not restore links that it lacks. Compact output
          is the fix for a tight context budget.
      - text: >-
          Pass the synthesis subagent the research goal and quality criteria, in place of a step-by-step
          procedure to follow.
        why: >-
          The brief already gives the goal and the standard, but the input makes the standard unreachable.
          This is the fix for an overly scripted subagent.
    explanation: >-
      Attribution survives a handoff when content and metadata travel together in separate, structured fields.

  - id: m1-six-warehouse-sites
    task: "1.3"
    scenario: research
    covers: [1.3-s3, 1.3-k2]
    question: >-
      A logistics client spent 60 turns with a research coordinator, mostly on ideas that were then dropped.
      The outcome is a short brief: the same four questions about each of six candidate warehouse towns. Each
      town will take about ten minutes and dozens of long web pages, and each is to be assessed on its own
      evidence. The client wants the comparison for a meeting in half an hour. How should the coordinator run
      the research?
    options:
      - text: >-
          Spawn the subagents with several `Task` calls in one coordinator response, giving each a
          self-contained prompt.
        correct: true
        why: >-
          The towns are independent and the brief is easy to restate, so parallel subagents finish in about
          the time of one.
      - text: >-
          Spawn the subagents in successive coordinator turns, putting the findings of each into the prompt of
          the next.
        why: >-
          No town needs another's findings, and six in turn would take an hour. Sequence is right when each
          step builds on the last.
      - text: >-
          Fork the coordinator's session once for each line of inquiry, so that all begin from its existing
          analysis.
        why: >-
          Each fork would carry 60 turns of mostly abandoned ideas. Forking is right when the branches need a
          rich shared analysis.
      - text: >-
          Keep the work in the coordinator's own session, and have it call the tools directly without spawning
          subagents.
        why: >-
          Hundreds of pages would crowd the coordinator's context. Working directly is right for a small
          lookup that is not worth delegating.
    explanation: >-
      Spawn independent subagents in a single response, and give each what it needs in its prompt.
    today: >-
      (2027-01) The tool is named `Agent`, with `Task` still accepted. Subagents now run in the background by
      default, so calls in separate turns can also overlap.

  - id: m1-cotton-origin-study
    task: "1.6"
    scenario: research
    covers: [1.6-k1, 1.6-k3]
    question: >-
      A clothing retailer wants its research system to establish where the cotton in one product line is
      grown. The report has a fixed five-section template and will eventually cite about a hundred documents.
      At the start there is just one, an invoice from a garment factory. In a manual trial, that invoice led
      to two mills, one mill to a customs filing, and the other to a broker that had changed its name. How
      should the work be organized?
    options:
      - text: >-
          Use prompt chaining, with a fixed sequence of focused steps in which each works on the output of the
          last.
        why: >-
          The template fixes the output but not the route to it. Prompt chaining suits work whose steps are
          known in advance.
      - text: >-
          Use adaptive decomposition, in which the coordinator creates the next subtasks from what earlier
          ones found.
        correct: true
        why: >-
          Each finding determines what to look for next, and the branches differ in kind. The plan has to grow
          from the discoveries.
      - text: >-
          Analyze each document in a separate pass, and follow those with one integration pass that compares
          across documents.
        why: >-
          There is no set of documents to divide until the trail has been followed. Per-document passes suit a
          large collection already in hand.
      - text: >-
          Produce the result in a single pass, and have an independent instance check it against the source
          documents.
        why: >-
          A reviewer could check the claims, but one pass cannot follow the trail. This suits a small, bounded
          task in which subtle errors are the risk.
    explanation: >-
      Open-ended investigation calls for adaptive decomposition, however regular the final report looks.

  - id: m1-two-energy-desk-jobs
    task: "1.6"
    scenario: research
    covers: [1.6-k1, 1.6-s1]
    question: >-
      An energy trader is automating two research jobs. The first runs every Monday and explains the previous
      week's oddest price move; recent editions led from a price chart to a cable fault, a strike and a change
      in auction rules, each through different sources. The second fills in a standard one-page form on why a
      given wind project is late. Analysts start with the developer's latest statement and chase whichever
      permit, lawsuit or supplier it points to. How should the jobs be decomposed?
    options:
      - text: >-
          Run the first job as a fixed sequential pipeline, and give the second one adaptive decomposition.
        why: >-
          The first job has a regular schedule but a different path each week. A pipeline would fit if it
          gathered the same indicators every Monday.
      - text: >-
          Give the first job adaptive decomposition, and run the second one as a fixed sequential pipeline.
        why: >-
          The second job has a standard form but no standard route to the answer. A pipeline would fit if each
          box came from a known source.
      - text: >-
          Run both jobs as fixed sequential pipelines, each with its own list of steps written in advance.
        why: >-
          Steps written in advance would miss the leads on which both jobs depend. This would fit two
          predictable reviews.
      - text: >-
          Give both jobs adaptive decomposition, with each step planned from the results of the last.
        correct: true
        why: >-
          In both jobs, the next source is known only after the last one has been read.
    explanation: >-
      The test is whether the steps can be known beforehand. A fixed schedule or a fixed output format does
      not make them so.

  - id: m1-airfare-study-revisited
    task: "1.7"
    scenario: research
    covers: [1.7-k4, 1.7-s3]
    question: >-
      Last week, a research session studied competition on an airline's island routes. Most of its context
      consists of fare and seat listings from about 200 pages. Its conclusions about which carriers compete
      where, and which sources are reliable, still stand. A rival has since collapsed, and nearly every fare
      in the market has moved. The airline now has three related questions about current pricing. How should
      you set up the work?
    options:
      - text: >-
          Resume the saved session as it stands, and put the new questions to it one after another.
        why: >-
          Answers would rest on fares that no longer exist. A plain resume is right when the earlier tool
          results still hold.
      - text: >-
          Fork the saved session once per question, and let each branch proceed from the analysis already
          there.
        why: >-
          Every branch would inherit the outdated fares. Forking is right for exploring alternatives from a
          baseline that is still valid.
      - text: >-
          Start a fresh session with a structured summary of the earlier conclusions, and fetch the source
          data again.
        correct: true
        why: >-
          The bulk of the context is stale, while the durable conclusions fit in a summary. A new session
          keeps those and drops the rest.
      - text: >-
          Resume the saved session, name the sources that have been revised, and have it analyze just those
          again.
        why: >-
          Nearly all the sources have changed, so old and new fares would sit side by side. Targeted
          re-analysis is right when only a few have.
    explanation: >-
      With mostly stale tool results, a fresh session and a structured summary are more reliable than a
      resume, even after only a week.

  - id: m1-outage-filings-mixup
    task: "2.1"
    scenario: research
    covers: [2.1-k3, 2.1-s2]
    question: |
      An analysis subagent studying grid reliability needs both of these tools for its work:

      ```text
      get_report: Gets a report on a utility.
      get_filing: Gets a report that a utility
        filed with the regulator, by docket.
        Use for official outage figures.
      ```

      `get_report` does one thing, which is to return a credit agency's rating note. The subagent often calls
      it when it wants outage figures. Three quite different system prompts have produced the same error rate.
      What should you do about `get_report`?
    options:
      - text: >-
          Rename the tool and rewrite its description, so that its purpose no longer overlaps with that of its
          neighbor.
        correct: true
        why: >-
          Its name and description also describe the neighboring tool. Something like `get_credit_rating`,
          described to match, removes the overlap.
      - text: >-
          Split the tool into several purpose-specific tools, and give each of them its own input and output
          contract.
        why: >-
          It already does just one thing. Splitting is right for a generic tool that hides several jobs.
      - text: >-
          Remove the tool from this subagent's list, and leave it with the subagent whose role it belongs to.
        why: >-
          This subagent needs the rating notes. Removal is right when an agent misuses a tool from outside its
          role.
      - text: >-
          Reword the system prompt, so that its phrasing no longer associates a common keyword with this
          particular tool.
        why: >-
          The error rate is the same under different prompts. Rewording is right when a prompt's keywords
          override good descriptions.
    explanation: >-
      A narrow tool with a broad name and description attracts its neighbor's requests. Rename and redescribe
      it for what it really does.

  - id: m1-vessel-tracker-waste
    task: ["2.2", "2.1"]
    scenario: research
    covers: [2.2-k3, 2.2-s1, 2.1-k2]
    question: >-
      A maritime research subagent has four tools, one of them a generic page fetcher. It picks the right one
      for each job, keeps to relevant sites and seldom needs the coordinator. Yet a third of its calls are
      wasted. It opens most tasks by passing a ship's name to a tool that takes only a seven-digit hull
      number. It also repeats requests for unlicensed data five times, but abandons a source after one
      timeout. Every failure reads "Request failed". Which changes address the waste?
    options:
      - text: >-
          Take the tools that lie outside the subagent's role off its list, and leave those jobs to the
          coordinator.
        why: >-
          The subagent uses each tool for its proper job. Trimming the list is the remedy for misuse of
          off-role tools.
      - text: >-
          Give the subagent a narrow cross-role tool for the simple lookup that it has to request most often.
        why: >-
          It seldom needs the coordinator. A cross-role tool is the remedy for frequent round trips over
          simple lookups.
      - text: >-
          Swap the subagent's generic fetch tool for a constrained one that checks each URL before it loads
          anything.
        why: >-
          The fetcher is generic, but it is being used on relevant sites. A constrained tool is the remedy
          when it is pointed at the wrong targets.
      - text: >-
          Extend the subagent's tool descriptions with the input formats they accept and a sample query for
          each.
        correct: true
        why: >-
          The opening call goes wrong because Claude does not know what the tool accepts. The description is
          where it learns that.
      - text: >-
          Add `errorCategory` and `isRetryable` to the failures that the subagent's tools return, along with a
          readable description.
        correct: true
        why: >-
          One message for every failure leaves Claude guessing which are worth retrying. Structured error
          responses tell it.
    explanation: >-
      Descriptions prevent bad calls, and structured errors guide recovery from the calls that still fail.

  - id: m1-spot-price-history
    task: ["2.2", "5.3"]
    scenario: research
    covers: [2.2-k2, 2.2-s3, 5.3-s3]
    question: |
      A subagent is collecting a year of electricity spot prices for a coordinator. It has January and
      February, fetched one month at a time, and one of those calls needed a retry after a timeout. It then
      asks for March through December at once and receives:

      ```json
      {"isError": true,
       "rows": [],
       "message": "Range exceeds 31 days"}
      ```

      What should happen next?
    options:
      - text: >-
          Have the subagent retry the call itself after a short wait, and involve the coordinator only if that
          fails.
        why: >-
          The same range would be refused again. Waiting and retrying was right for the earlier timeout, which
          was transient.
      - text: >-
          Have the subagent stop calling that source, and send the coordinator its partial results with what
          it attempted.
        why: >-
          The subagent can still finish the job. Reporting partial results is right for a failure that it
          cannot resolve, such as lost access.
      - text: >-
          Have the subagent correct its query and call again, and then return its findings to the coordinator
          as usual.
        correct: true
        why: >-
          This is a validation error, and the message says how to fix it. Monthly requests are already known
          to work.
      - text: >-
          Have the subagent report to the coordinator that the search ran successfully and that the source
          holds no matches.
        why: >-
          The rows are empty because the query was refused. Reporting no matches is right only when a search
          has run and found nothing.
    explanation: >-
      A subagent should recover locally where it can. For a validation error, that means changing the input
      before calling again.

  - id: m1-tourism-statistics-gaps
    task: "5.3"
    scenario: research
    covers: [5.3-k1, 5.3-k3, 5.3-s1]
    question: >-
      A travel group's research subagents retry timeouts with backoff, which clears most of them. When a
      statistics portal stays down, they return `{"status": "failed"}`, and the final report duly marks the
      topic as not covered. Clients find these reports honest but thin. Transcripts show that a failing
      subagent has often collected half the figures and noticed another publisher of the rest. The
      coordinator's usual response is to assign the identical search once more. Which change helps most?
    options:
      - text: >-
          Have subagents return structured error context, giving the failure type, the attempted query,
          partial results and possible alternatives.
        correct: true
        why: >-
          The subagent knows what was gathered and where else to look, and the bare status hides both. With
          that context the coordinator can recover.
      - text: >-
          Have the synthesis carry coverage annotations, showing which findings are well supported and which
          topics lacked available sources.
        why: >-
          The report already marks its gaps. Coverage annotations are the remedy when missing topics go
          unmentioned.
      - text: >-
          Have subagents attempt local recovery from transient failures, and propagate just the errors that
          they cannot resolve.
        why: >-
          Transient failures are already retried locally. That is the remedy when every brief timeout reaches
          the coordinator.
      - text: >-
          Have the report separate well-established findings from contested ones, keeping each source's own
          characterization and its method.
        why: >-
          The problem is missing evidence, with no sign of disagreement among sources. That structure is the
          remedy when disputed claims read as settled.
    explanation: >-
      A coordinator can recover only as well as it is informed. A generic status wastes partial results and
      known alternatives.

  - id: m1-charging-network-decline
    task: "5.6"
    scenario: research
    covers: [5.6-k4, 5.6-s4]
    question: |
      A report for a fleet operator lists two counts for one charging network, cites both correctly, and warns
      that the sources are in conflict. The coordinator had received these records and could not reconcile
      them:

      ```yaml
      - claim: 6,100 public chargers
        source: transport-agency.pdf, p. 4
      - claim: 9,400 public chargers
        source: transport-atlas.pdf, p. 12
      ```

      Both documents use the same official register and definition, and the network has been expanding
      quickly. Which requirement would best prevent such warnings?
    options:
      - text: >-
          Require each finding to carry its publication or data collection date, and keep that date through to
          the report.
        correct: true
        why: >-
          With one register and rapid growth, the counts most likely come from different times. Dates would
          let the coordinator read them as a trend.
      - text: >-
          Require each finding to carry a claim-source mapping, and have every later agent preserve and merge
          those mappings.
        why: >-
          Each claim already reaches the report with its source. Mappings are the remedy when attribution is
          lost in summarizing.
      - text: >-
          Require conflicting values to be kept side by side with their sources, annotated for the coordinator
          to reconcile.
        why: >-
          Both values were kept, and the coordinator lacked the fact needed to reconcile them. This is the
          remedy when a subagent silently picks one.
      - text: >-
          Require the report to suit its form to the content, with tables for figures and prose for news.
        why: >-
          A table would show the same unexplained pair. Matching form to content is the remedy when figures
          are buried in prose.
    explanation: >-
      Without temporal metadata, change over time looks like contradiction. Make dates a required part of
      subagent output.

  - id: m1-overnight-supplier-survey
    task: ["5.4", "5.1"]
    scenario: research
    covers: [5.4-k4, 5.4-s4, 5.1-s6]
    question: >-
      A supermarket chain surveys 80 suppliers in a nine-hour research run. Two things go wrong. The
      subagents' replies, which narrate every lead they considered, together exceed the synthesis agent's
      context window, so the request is rejected. Also, the host is restarted for patching about once a week,
      and the run then begins again at the first supplier. Smaller trial runs produced well-organized reports
      with correctly dated figures. Which changes address these failures?
    options:
      - text: >-
          Begin the aggregated input with a summary of key findings, and put the detail beneath explicit
          section headers.
        why: >-
          Rearranging an input does not make it fit. This is the remedy when a long input is accepted but its
          middle is neglected.
      - text: >-
          Have upstream agents return key facts and citations with relevance scores, leaving out their
          reasoning chains.
        correct: true
        why: >-
          The replies overflow because of narration that synthesis does not need. Compact, structured output
          fixes that at the source.
      - text: >-
          Have upstream agents attach the collection date and methodology to each figure in their structured
          output.
        why: >-
          The figures are already dated correctly, and more metadata adds length. This is the remedy when
          figures are compared out of context.
      - text: >-
          Have the report writer present financial data as tables, news as prose and technical findings as
          structured lists.
        why: >-
          The trial reports were well organized. This is the remedy when all content is flattened into one
          format.
      - text: >-
          Have each agent export its state to a known location, with a manifest that the coordinator loads on
          resuming.
        correct: true
        why: >-
          Progress is lost because it exists only in the running process. Exports and a manifest let the
          coordinator continue from where it stopped.
    explanation: >-
      Long multi-agent runs need upstream output sized for the downstream budget, and persisted state for
      crash recovery.

  - id: m1-freight-bill-notes
    task: "4.2"
    scenario: data-extraction
    covers: [4.2-k1, 4.2-s2]
    question: >-
      A shipper's pipeline extracts freight bills and writes a note on each discrepancy for the payables
      clerks. The clerks agree that the discrepancies are real and sensibly ranked, although fuel surcharges
      account for half of them. Their trouble is acting on the notes: one gives a line number and a corrected
      amount, while the next says only that a charge looks high. The instructions on what a note must contain
      have been expanded twice, with little effect. What should you try next?
    options:
      - text: >-
          Define each severity level in the prompt, and attach a concrete example of a finding that belongs at
          that level.
        why: >-
          The clerks agree with the ranking. Anchored severity levels are the remedy when similar findings get
          different labels.
      - text: >-
          Add few-shot examples of complete findings, each one laid out as location, issue, severity and
          suggested fix.
        correct: true
        why: >-
          The findings are right but unevenly written, and more instruction has not helped. Examples are the
          most effective way to get a consistent format.
      - text: >-
          Add few-shot examples that set acceptable wording beside real defects, with the reasoning that tells
          the two apart.
        why: >-
          The discrepancies are real, so Claude already tells defects from acceptable charges. Contrasting
          examples are the remedy for false positives.
      - text: >-
          Disable the category with the most false positives for the moment, and restore it once its prompt
          has been improved.
        why: >-
          Fuel surcharge findings are numerous but correct. Disabling a category is the remedy when its false
          positives erode trust.
    explanation: >-
      When detailed instructions still give inconsistent output, show the output you want with a few examples.

  - id: m1-supplier-terms-warnings
    task: ["4.1", "4.4"]
    scenario: data-extraction
    covers: [4.1-k3, 4.1-s2, 4.4-k3]
    question: >-
      A retailer extracts terms from supplier contracts, one contract per request, and raises five categories
      of flag in a consistent layout. Buyers dismiss 70% of the liability flags and under 5% of the others.
      Lately they have stopped opening flags at all, and last week they missed a real price escalator that was
      marked high severity. Engineers want to repair the liability prompt, but the stored flags do not show
      what kinds of clause wording mislead it. Which steps should you take?
    options:
      - text: >-
          Turn off the weakest category of flags temporarily, and go on delivering the rest while it is
          repaired.
        correct: true
        why: >-
          One noisy category has cost the accurate ones their audience. Pausing it restores trust while the
          repair is made.
      - text: >-
          Give each severity label a written definition, together with a concrete example of a flag that
          deserves it.
        why: >-
          The missed flag was labeled correctly and went unread. Severity definitions are the remedy for
          inconsistent labels.
      - text: >-
          Add few-shot examples of complete flags, each laid out as location, issue, severity and suggested
          fix.
        why: >-
          The layout is already consistent. Format examples are the remedy for flags that are hard to act on.
      - text: >-
          Record in a `detected_pattern` field which feature of the document set off each flag, for analysis
          of dismissals.
        correct: true
        why: >-
          The repair depends on knowing what triggers the false positives. Recording it lets dismissals be
          grouped by cause.
      - text: >-
          Check each document in a pass of its own, and add an integration pass that looks across the set.
        why: >-
          Each contract already gets its own request, and no error spans contracts. Multi-pass review is the
          remedy for attention dilution.
    explanation: >-
      Contain the damage that false positives do to trust, and collect the data that is needed to remove them.

  - id: m1-meter-number-blanks
    task: "4.2"
    scenario: data-extraction
    covers: [4.2-k4, 4.2-s4, 4.2-s5]
    question: >-
      An energy broker extracts a required `meter_id` from utility bills. It is right when the bill prints it
      in a labeled box, but comes back as an empty string for about one bill in six. Reviewers find the number
      on every one of those, in a footer, a table heading or a sentence of the cover letter. It is always the
      same ten-digit form. A trial that told Claude the field was empty and asked again recovered few. Which
      change fits best?
    options:
      - text: >-
          Add few-shot examples that show the field being extracted correctly from documents with several
          different structures.
        correct: true
        why: >-
          The value is present but sits in places that Claude does not recognize. Examples across layouts
          teach it, and it generalizes to new ones.
      - text: >-
          Make the field nullable in the schema, so that Claude can return null when a document does not give
          it.
        why: >-
          Every bill has the number, so null would only make the miss look legitimate. Nullable fields are for
          information that may be absent.
      - text: >-
          Add format normalization rules to the prompt, saying how each way of writing the value should be
          converted.
        why: >-
          The number is always written the same way. Normalization rules are for values that are found but
          vary in format.
      - text: >-
          Validate the field in code, and retry failures with the document, the failed extraction and the
          specific error.
        why: >-
          The trial shows that reporting the blank does not tell Claude where to look. Retries work best on
          format and structure errors.
    explanation: >-
      Empty required fields, when the data is present in varied document structures, call for few-shot
      examples.

  - id: m1-manifest-page-by-page
    task: ["4.3", "2.3"]
    scenario: data-extraction
    covers: [4.3-k2, 4.3-s1, 2.3-k4]
    question: >-
      A port agent's script feeds a cargo manifest to Claude one page per request, in one continuing
      conversation, and stops when the pages run out. Each page has to produce a `record_page` call. The tool
      list is shared with other jobs and also holds two lookup tools for which this job has no use. At
      present, some pages, early and late alike, draw a prose remark or a lookup instead of a record. How
      should the script configure its requests?
    options:
      - text: >-
          Set `tool_choice` to `"any"`, so that Claude must call a tool but can choose which one fits.
        why: >-
          It would end the prose, but Claude could still choose a lookup. `"any"` is right when several
          extraction tools exist and the document type is unknown.
      - text: >-
          Set `tool_choice` to force one named tool on the first request, and handle the other steps in later
          turns.
        why: >-
          Only the first page would be guaranteed a record. Forcing once is right when one extraction must
          precede enrichment steps.
      - text: >-
          Set `tool_choice` to `"auto"`, so that Claude can either call one of the tools or answer in text.
        why: >-
          This permits both of the unwanted outcomes. `"auto"` is right when a text answer is sometimes what
          you want.
      - text: >-
          Set `tool_choice` to force one named tool on every request, and read each `tool_use` block.
        correct: true
        why: >-
          Every request needs the same tool, and the script decides when to stop, so nothing depends on Claude
          ending a turn in text.
    explanation: >-
      Forced tool selection applies to one request. When every request must yield the same structure, force
      the tool each time.
    today: >-
      (2027-01) The newest models reject forced tool selection with HTTP 400. The advice there is `"auto"`
      with strict tools, or structured outputs.

  - id: m1-return-slip-reasons
    task: "4.3"
    scenario: data-extraction
    covers: [4.3-k4, 4.3-s5]
    question: >-
      A furniture seller extracts a `reason` from return slips, using the enum `size`, `color`, `damaged` and
      `late`. The reason box is mandatory, and follow-up calls show that the true reason is nearly always one
      of the four. Slips use all sorts of wording, and most are classified correctly. The errors are on slips
      such as "not right for the room", which turn out to mean size about as often as color. Claude picks one,
      and the dashboard counts it as fact. What should you change?
    options:
      - text: >-
          Add an `"other"` value to the enum, paired with a detail string in which Claude describes what it
          found.
        why: >-
          The true reasons are already in the enum. `"other"` with a detail string is for clear values that
          fall outside the list.
      - text: >-
          Add an `"unclear"` value to the enum, for Claude to use when the wording supports more than one
          reading.
        correct: true
        why: >-
          The slip gives a reason but does not settle which one. `"unclear"` lets Claude say so without
          guessing.
      - text: >-
          Allow the field to be null, for Claude to use when the document says nothing on the subject.
        why: >-
          These slips do say something, and the box is never blank. Null is for information that is absent
          from the source.
      - text: >-
          Keep the enum as it is, and add prompt rules that map the documents' varied wording onto its values.
        why: >-
          The same phrase means different things, so any fixed mapping would be wrong half the time. Rules are
          for varied wording with one meaning.
    explanation: >-
      Ambiguous, unlisted and absent values are three different cases. Each has its own escape: `"unclear"`,
      `"other"` and null.

  - id: m1-weighbridge-tickets
    task: "4.4"
    scenario: data-extraction
    covers: [4.4-k1, 4.4-k4]
    question: |
      A grain hauler extracts weighbridge tickets through a tool with a strict schema. Tickets give weights in
      kilograms or metric tons, and each prints all three figures legibly and correctly. Every response
      parses, but about one in a hundred looks like the second record here:

      ```text
      ticket: Gross 38.2 t  Tare 14,100 kg
              Net 24.1 t
      good: gross=38200 tare=14100 net=24100
      bad:  gross=24100 tare=14100 net=38200
      ```

      Which change keeps such records out of the billing system?
    options:
      - text: >-
          Define the record as a tool's input schema, and read the data from the `tool_use` block that comes
          back.
        why: >-
          Tool use is already in place, and the bad record fits the schema. It is the remedy for syntax
          errors.
      - text: >-
          Add format normalization rules to the prompt, saying how each way of writing a value should be
          converted.
        why: >-
          The units were converted correctly. Normalization rules are the remedy when values arrive in
          inconsistent formats.
      - text: >-
          Make required fields nullable wherever the source documents cannot be relied on to contain a value
          for them.
        why: >-
          All three weights are on the ticket and none was invented. Nullable fields are the remedy for
          fabricated values.
      - text: >-
          Check the relationships between fields in code, and send any violation back to Claude for
          correction.
        correct: true
        why: >-
          Values in the wrong fields are a semantic error. Code can see that gross is not tare plus net, and
          the ticket holds what Claude needs to correct it.
    explanation: >-
      A schema guarantees shape but not meaning. Add semantic validation, and retry with the specific error.

  - id: m1-charter-contract-failures
    task: "4.4"
    scenario: data-extraction
    covers: [4.4-k2, 4.4-s2]
    question: |
      A coach operator's pipeline extracts charter contracts, and retries with feedback clear most of its
      validation failures. Two new ones are shown with the only relevant text from each contract. The pipeline
      receives nothing but the contract itself.

      ```text
      1 error:  deposit is null
        source: "Deposit: as agreed in our
                 letter of May 2"
      2 error:  return is before departure
        source: "Depart June 19, 2027.
                 Return June 12, 2027."
      ```

      How should these two be handled?
    options:
      - text: >-
          Retry the first failure with the validation error attached, and send the second to a person without
          retrying.
        why: >-
          The deposit is in a letter that Claude does not have, so a retry can only invent it. A retry would
          fit if the amount had been overlooked.
      - text: >-
          Send the first failure to a person without retrying, and retry the second with the validation error
          attached.
        why: >-
          The dates were copied faithfully, so a retry could pass only by altering them. It would fit if
          Claude had swapped the two fields.
      - text: >-
          Retry both failures, giving Claude the document, its failed extraction and the validation error in
          each case.
        why: >-
          Neither failure is a mistake in the extraction. Retrying both would fit format or structure errors.
      - text: >-
          Send both failures to a person without retrying, giving them the document and the validation error
          in each case.
        correct: true
        why: >-
          One value is absent from the source and the other is wrong in the source. Claude has nothing to
          correct them from.
    explanation: >-
      Compare the error with the source before retrying. Feedback repairs Claude's mistakes, but it cannot
      repair the document.

  - id: m1-fuel-card-statements
    task: "4.4"
    scenario: data-extraction
    covers: [4.4-s4, 4.4-k4]
    question: >-
      A trucking firm extracts the transactions from fuel card statements, each with about 80 lines and an
      amount due at the foot. The statements are internally consistent, and they mention a separate pricing
      agreement. Now and then an extraction leaves out one transaction. The record passes every current check,
      and the gap comes to light weeks later in the accounts. Which addition would catch these cases at
      extraction time?
    options:
      - text: >-
          Extract a `calculated_total` alongside the `stated_total`, and flag the record whenever the two
          values differ.
        correct: true
        why: >-
          An omitted line makes the sum of the extracted lines fall short of the printed amount, which turns a
          silent error into a visible one.
      - text: >-
          Add a `conflict_detected` boolean, for Claude to set when a document gives inconsistent values for
          the same item.
        why: >-
          The statements do not contradict themselves, so there is no conflict to report. The flag is for
          inconsistent source data.
      - text: >-
          Send a follow-up request containing the document, the failed extraction and the specific validation
          errors that it raised.
        why: >-
          These records raise no validation error to send back. A follow-up request becomes useful once a
          check detects the omission.
      - text: >-
          Retrieve the other document that the source refers to, and run the extraction again with both in the
          request.
        why: >-
          The missing transaction is on the statement itself. Fetching another document is for values that
          appear only there.
    explanation: >-
      Self-correction starts with detection. Two totals that should agree expose an omission that a schema
      cannot.

  - id: m1-two-customs-workloads
    task: "4.5"
    scenario: data-extraction
    covers: [4.5-k1, 4.5-k3, 4.5-s1]
    question: >-
      A freight forwarder wants to cut the cost of two extraction workloads. The first runs unattended
      overnight: declarations arrive until 11 p.m. and must be filed by 5 a.m., or trucks are held. Trial
      batches finished within an hour. The second classifies new products, with results due in two days. For
      each product, Claude makes about ten calls to the firm's own tariff tool, each chosen from the previous
      answer. How should the workloads run?
    options:
      - text: >-
          Send the first workload through the Message Batches API, and keep the second on synchronous calls.
        why: >-
          A six-hour deadline cannot rest on a service that may take 24, however fast the trials were.
          Batching would fit if filing could wait more than a day.
      - text: >-
          Keep the first workload on synchronous calls, and send the second through the Message Batches API.
        why: >-
          A batch request cannot run your tool and continue, and ten successive batches could take ten days.
          It would fit single-request classification.
      - text: >-
          Send both workloads through the Message Batches API, matching results to their documents by
          `custom_id`.
        why: >-
          The first risks its deadline and the second needs multi-turn tool calling. This would fit two
          latency-tolerant, single-request jobs.
      - text: >-
          Keep both workloads on synchronous calls, processing each document at the time when it comes in.
        correct: true
        why: >-
          The first has a deadline inside the batch window, and the second depends on a chain of tool results.
    explanation: >-
      "Overnight" and "not urgent" are not enough. A batch workload must tolerate 24 hours and complete
      without a tool round trip.
    today: >-
      (2027-01) Server tools such as web search can now loop inside a batch request. Your own tools still
      cannot.

  - id: m1-hotel-invoice-pilot
    task: "4.5"
    scenario: data-extraction
    covers: [4.5-k3, 4.5-k4]
    question: |
      A travel firm has moved a proven invoice prompt to the Message Batches API, submitting every 12 hours
      against a 48-hour SLA. No request errors or expires. However, a fifth of the responses end with a call
      to `get_contract_rates` for the hotel that sent the invoice, and contain no record. Among the rest,
      accurate records are often filed under the wrong invoice. The loader is:

      ```python
      for doc, res in zip(docs, results):
          save(doc.id, res)
      ```

      Which changes fix these problems?
    options:
      - text: >-
          Refine the prompt on a small sample of the documents before submitting the remainder to the Message
          Batches API.
        why: >-
          The prompt is proven, and both faults come from how batches work. Sampling first is the way to avoid
          resubmissions with an untested prompt.
      - text: >-
          Identify the failed requests by `custom_id`, and resubmit just those after splitting the documents
          into smaller chunks.
        why: >-
          No request failed for its size. Chunking and resubmitting is the remedy for documents that exceed
          the context limit.
      - text: >-
          Shorten the interval between batch submissions, so that waiting time plus the processing window fits
          inside the SLA.
        why: >-
          Twelve hours of waiting plus 24 of processing is within 48. A shorter interval is the remedy when
          that sum exceeds the SLA.
      - text: >-
          Fetch the reference data beforehand and include it in each request, so that no tool has to run
          midway.
        correct: true
        why: >-
          A batch request cannot run your tool and continue. The hotel is known in advance, so its rates can
          go into the request.
      - text: >-
          Join each result to its source document by `custom_id`, in place of its position in the results
          file.
        correct: true
        why: >-
          The loader assumes that results come back in submission order, which is not guaranteed. `custom_id`
          is the reliable link.
    explanation: >-
      Make each batch request self-contained, and correlate its result by `custom_id`.
    today: >-
      (2027-01) Server tools such as web search can now loop inside a batch request. Your own tools still
      cannot.

  - id: m1-solar-contract-checker
    task: "4.6"
    scenario: data-extraction
    covers: [4.6-s3]
    question: >-
      A solar installer has a second Claude instance check each extracted contract against its scan, one
      contract at a time, using an agreed list of discrepancy types. It proposes about 900 corrections a week,
      and analysts have time for 200. Months of their verdicts show that 85% are right. The wrong ones occur
      in every type, typically where the checker's own explanation wavers over a faint or crowded passage. The
      firm wants to apply most corrections automatically. What should you add?
    options:
      - text: >-
          Pass the output and its source to an independent review instance that has none of the extracting
          session's reasoning.
        why: >-
          The checker is already a separate instance. Independence is the remedy when the extracting session
          approves its own work.
      - text: >-
          Split the review into one focused pass per document, followed by an integration pass over the whole
          set.
        why: >-
          Contracts are already checked singly, and the errors do not span documents. Multi-pass review is the
          remedy for attention dilution.
      - text: >-
          Have the reviewer report its confidence beside each finding, and use calibrated scores to decide
          which go to people.
        correct: true
        why: >-
          The checker's doubt tracks its errors, and the verdicts provide labels for calibration. Analysts can
          then take the findings most likely to be wrong.
      - text: >-
          Give the reviewer explicit criteria that state which kinds of discrepancy to report and which kinds
          to pass over.
        why: >-
          Criteria exist, and the errors cut across every type. Criteria are the remedy when the reviewer
          reports kinds of finding that nobody wants.
    explanation: >-
      Confidence does not replace criteria. Once criteria are in place, calibrated per-finding confidence is a
      sound way to route limited review time.

  - id: m1-delivery-note-cutoff
    task: "5.5"
    scenario: data-extraction
    covers: [5.5-k3, 5.5-s3]
    question: |
      A wholesaler sends any extracted field that scores under 0.90 to reviewers, a cutoff chosen at the
      project's kickoff. Its weekly stratified audit shows much the same picture for every document type, and
      the source documents in error are clear and consistent:

      ```text
      field     score      correct
      quantity  0.90-0.95      81%
      quantity  over 0.95      99%
      address   0.70-0.90      99%
      ```

      Reviewers are at capacity, mostly with addresses, while wrong quantities reach the stock system. What
      should you do?
    options:
      - text: >-
          Break accuracy down by document type and by field, and reduce review just where the results hold up.
        why: >-
          The breakdown exists, and cutting address review alone would leave the wrong quantities unreviewed.
          Segmenting is the step when you have only an aggregate figure.
      - text: >-
          Draw a continuing stratified random sample from the high-confidence extractions, and have reviewers
          check those for errors.
        why: >-
          The weekly audit already does this, and it has found the problem. Sampling is the step when nobody
          checks the accepted output.
      - text: >-
          Calibrate the field-level confidence scores against a labeled validation set, and set the review
          thresholds from the results.
        correct: true
        why: >-
          The same score means different things for different fields, so one guessed cutoff misroutes in both
          directions. Labeled data gives each field its threshold.
      - text: >-
          Route documents that are ambiguous or contradict themselves to reviewers, ahead of the rest of the
          review queue.
        why: >-
          The errors occur on clear, consistent documents. This routing is the step when the sources
          themselves are the difficulty.
    explanation: >-
      A raw confidence score is useful for routing only after calibration shows what it means for each field.

  - id: m1-baggage-claim-backlog
    task: ["5.5", "4.4"]
    scenario: data-extraction
    covers: [5.5-k3, 5.5-s3, 4.4-k1]
    question: >-
      An airline extracts 35 fields from each baggage claim, and people review every claim in full. Their
      corrections show 97% accuracy, even across form types and fields, and the forms rarely contradict
      themselves. The backlog has two causes. Reviewers read all 35 fields because nothing indicates which one
      or two are doubtful. They also retype a quarter of the records, which the validator rejected for faults
      such as a flight number placed in the tag field. Which changes would most reduce their workload?
    options:
      - text: >-
          Measure accuracy separately for each document type and field, in addition to the aggregate accuracy
          figure.
        why: >-
          Accuracy is already known to be even across types and fields. Segmenting is needed when an aggregate
          figure may hide a weak spot.
      - text: >-
          Have reviewers check a stratified random sample of the high-confidence extractions each week, on a
          continuing basis.
        why: >-
          Every claim is still reviewed, so sampling would remove no work. It becomes necessary once confident
          extractions skip review.
      - text: >-
          Have Claude output field-level confidence scores, with review thresholds calibrated on a labeled
          validation set.
        correct: true
        why: >-
          Reviewers lack a signal for where to look. Calibrated field-level confidence directs them to the
          doubtful values.
      - text: >-
          Send documents whose contents contradict each other to human review, whatever confidence their
          extraction was given.
        why: >-
          Such forms are rare, and they already reach a person. This routing matters once contradictory
          sources could be accepted automatically.
      - text: >-
          Retry extractions that fail validation, including the document, the failed output and the specific
          errors in the request.
        correct: true
        why: >-
          Misplaced values can be corrected from the form itself. Retry-with-error-feedback clears many of
          them before a person is involved.
    explanation: >-
      Let Claude repair the errors that validation can describe, and use calibrated confidence to aim people
      at what remains.

  - id: m1-product-sheet-helper
    task: "2.1"
    scenario: data-extraction
    covers: [2.1-s3, 2.1-k1]
    question: >-
      A retailer's extraction agent has a tool called `handle_sheet`, which takes a product sheet's URL and a
      free-text instruction. The agent rightly relies on it for three parts of its job: pulling out
      dimensions, condensing marketing copy and checking a safety claim. It passes valid sheet URLs and calls
      the tool at suitable moments. However, a request for dimensions sometimes returns a summary, and a
      safety check may come back as a table, a paragraph or one word. What should you change?
    options:
      - text: >-
          Split the tool into purpose-specific tools, each with one job and a defined input and output
          contract.
        correct: true
        why: >-
          Three jobs share one vague interface, so neither the operation nor the output is fixed. Separate
          tools define both.
      - text: >-
          Replace the tool with a constrained version that validates its argument and loads only the intended
          kind of document.
        why: >-
          The URLs are already valid. A constrained replacement is right when a generic tool is pointed at
          things that it should not load.
      - text: >-
          Reword the keyword-sensitive instruction in the system prompt that steers a whole class of requests
          toward the tool.
        why: >-
          The tool is called at the right moments. Rewording is right when the prompt draws requests to a tool
          that does not serve them.
      - text: >-
          Move the tool to the agent whose role it serves, and leave this agent with only its extraction
          tools.
        why: >-
          All three uses belong to this agent's job. Moving a tool is right when it tempts an agent outside
          its role.
    explanation: >-
      A catch-all tool with unpredictable output should become several purpose-specific tools with clear
      contracts.
    today: >-
      (2027-01) Anthropic's docs favor merging closely related operations behind an explicit `action`
      parameter. Both approaches aim at one clear purpose for each tool.
