mock: 2
questions:
  - id: m2-card-agent-repeats
    task: "1.1"
    scenario: customer-support
    covers: [1.1-k2, 1.1-s2]
    question: |
      A bank's card support agent says "Let me pull up your account" and calls `get_customer`, again and
      again, until its worker times out. The audit log shows that each call succeeded. The steps that a case
      needs depend on what the account turns out to hold. Which change fixes the fault?

      ```python
      while True:
          r = ask_claude(messages, tools)
          if r.stop_reason == "end_turn":
              break
          out = run_tools(r.content)
          audit.append(out)
      ```
    options:
      - text: >-
          Decide whether the loop continues from `stop_reason`, whatever text the response happens to contain.
        why: >-
          The loop already exits on `stop_reason` and ignores the narration. This would fix a loop that read
          text as a sign of completion.
      - text: >-
          Append each tool result to the conversation history before the next request goes out to Claude.
        correct: true
        why: >-
          Results go to the audit log and never into `messages`, so each request is the first one over again.
          Add the assistant turn and its results.
      - text: >-
          Let Claude select each backend call from the results so far, in place of a decision tree.
        why: >-
          Claude already chooses the calls. This would help if coded branches were failing on cases that
          nobody had foreseen.
      - text: >-
          Run the backend calls as a fixed sequence in code, and have Claude word the reply.
        why: >-
          The steps vary with the account. A fixed sequence suits work whose calls are the same every time.
    explanation: >-
      Claude can move on only when the history shows what its last call returned. An agentic loop has to
      append that result, as well as check `stop_reason`.

  - id: m2-payee-screening
    task: "1.4"
    scenario: customer-support
    covers: [1.4-k1, 1.4-k2, 1.4-s1]
    question: >-
      An insurer's agent settles small travel claims, and the law requires a sanctions check on every payee.
      The check uses three backends, each with its own status codes. An audit finds nine payments to
      unscreened payees, ranging from $12 to $870. In each trace, the payment call comes first and the
      screening call comes later or not at all. Which change should you make?
    options:
      - text: >-
          Add a programmatic prerequisite that blocks the action until the check has succeeded in that
          conversation.
        correct: true
        why: >-
          The fault is the order of two calls, and one miss breaks the law. Only code can guarantee the order.
      - text: >-
          Explain in the system prompt when the check is worth running, with few-shot examples on either side.
        why: >-
          The check is required every time, and prompts have a non-zero failure rate. Guidance suits a step
          that is a matter of judgment.
      - text: >-
          Intercept the outgoing call in a hook, and redirect amounts over a set limit to a person.
        why: >-
          The duty applies at any amount, so small payments would still slip through. A threshold suits a rule
          about the size of a payment.
      - text: >-
          Normalize the check's result in a `PostToolUse` hook, so that every backend reports it the same way.
        why: >-
          No status was misread, since none existed when the payment went out. This would help if mixed codes
          were confusing the agent.
    explanation: >-
      Find out whether the required step was misread or skipped. A skipped step that must always come first
      calls for programmatic enforcement.

  - id: m2-three-denied-claims
    task: ["1.4", "5.2"]
    scenario: customer-support
    covers: [1.4-k3, 1.4-s3, 5.2-k1]
    question: >-
      A verified health plan member asks about three denied claims in one message. After several lookups, the
      agent finds that all three, worth $1,240, were denied because the member was enrolled under the wrong
      plan code. None of its tools can change an enrollment. That is done by a back-office team, which works
      from a ticket queue without access to chats. What should the agent do next?
    options:
      - text: >-
          Separate the concerns, investigate them in parallel with shared context, and reply with one combined
          resolution.
        why: >-
          The investigation is over, and the remedy is beyond the agent's tools. This fits several open
          concerns that the agent can resolve.
      - text: >-
          Escalate with a structured handoff that gives the customer ID, root cause, amount and recommended
          action.
        correct: true
        why: >-
          The agent can make no more progress, and the team will know only what the ticket says. The diagnosis
          has to travel with it.
      - text: >-
          Escalate at once with what the customer has said so far, leaving the investigation to a person.
        why: >-
          The member's words omit the plan code finding, so the team would repeat the work. This fits a demand
          for a person made before any investigation.
      - text: >-
          Ask the customer for an additional identifier, and take no action on any account until it arrives.
        why: >-
          The member is verified, and one record is involved. Ask for an identifier when a lookup returns
          several possible customers.
    explanation: >-
      When an agent escalates partway through a case, a structured handoff lets a person act without the
      transcript.

  - id: m2-fee-reversal-review
    task: ["1.5", "5.1"]
    scenario: customer-support
    covers: [1.5-k2, 1.5-s2, 1.5-k1, 5.1-s3]
    question: >-
      A bank's agent reverses fees through a vendor's MCP server. Reversals over $150 must be made by a
      supervisor, yet the agent made four last month, each after correctly verifying the customer. Long chats
      also run short of context: every transaction comes back with some 70 fields, including Unix timestamps
      that the agent reads correctly, and its replies draw on six. Which additions address these problems?
    options:
      - text: >-
          A hook that inspects outgoing tool calls, blocks those outside policy and redirects them to a
          person.
        correct: true
        why: >-
          The limit must hold every time, so the call has to be stopped before it runs and sent to a
          supervisor.
      - text: >-
          A `PostToolUse` hook that converts the values in each result to a single agreed format.
        why: >-
          The agent reads the values correctly, and conversion leaves 70 fields. Data normalization fits
          formats that are being misread.
      - text: >-
          A `PostToolUse` hook that cuts each result down to the fields that the task uses.
        correct: true
        why: >-
          Most of each result is never used. Trimming it before Claude sees it keeps that bulk out of the
          context.
      - text: >-
          A programmatic prerequisite that refuses one tool until another has returned a successful result.
        why: >-
          The steps ran in the right order, and the fault is the amount. A prerequisite fits a required step
          that gets skipped.
      - text: >-
          A passage in the system prompt that describes the preferred behavior and gives contrasting examples.
        why: >-
          A prompt can neither guarantee the limit nor shrink a result. It fits preferences that can tolerate
          an occasional miss.
    explanation: >-
      Hooks act on both sides of a call. Interception enforces a rule on the way out, and `PostToolUse`
      reshapes what comes back.
    today: >-
      (2027-01) The SDK event for tool call interception is `PreToolUse`.

  - id: m2-carrier-missing-offers
    task: "1.2"
    scenario: customer-support
    covers: [1.2-k1, 1.2-s4]
    question: >-
      A mobile carrier's coordinator sends cancellation requests to a billing subagent, which calls a
      contracts subagent, which calls a retention subagent. Each is needed and has its own data. Some replies
      lack a retention offer. Engineers took days to learn why: the coordinator's log ends at the first
      delegation, and each subagent treats a timeout further down in its own way. They want such failures
      visible and handled alike. Which change serves that aim?
    options:
      - text: >-
          Have the coordinator assess each request and invoke only the subagents that the request calls for.
        why: >-
          All three subagents are needed for these requests. Dynamic selection helps when simple requests pass
          through needless stages.
      - text: >-
          Have the coordinator give each subagent its own share of the sources, with no overlap between them.
        why: >-
          Each subagent already has its own data. Partitioning helps when several of them duplicate one
          another's work.
      - text: >-
          Have the coordinator check the draft for gaps, send targeted follow-up tasks and then draft again.
        why: >-
          This might recover a missing offer, but the failures would stay hidden and unevenly handled. It fits
          gaps left by subagents that ran successfully.
      - text: >-
          Have the coordinator relay everything between subagents, so that none of them calls another
          directly.
        correct: true
        why: >-
          With every exchange passing through one place, each failure is logged there and meets the same
          handling.
    explanation: >-
      Hub-and-spoke routing provides observability, consistent error handling and control over the flow of
      information.
    today: >-
      (2027-01) Subagents can spawn subagents of their own, so the product does not enforce a single hub.

  - id: m2-premium-rise-brief
    task: "1.3"
    scenario: customer-support
    covers: [1.3-s4]
    question: |
      An insurer's coordinator answers emailed premium queries overnight, calling its subagents one at a time.
      The pricing subagent is correctly chosen and gets the whole case file, followed by the text below. For
      one customer it reported "no cause found", while remarking that a change of address on the file looked
      significant but lay outside its assignment. Similar misses each involve a different cause. What should
      change?

      ```text
      1. Fetch the last two renewals.
      2. Compare the claims counts.
      3. Compare the discounts.
      4. Report any difference found.
      ```
    options:
      - text: >-
          Emit the `Task` calls in a single response, so that the subagents work on the case in parallel.
        why: >-
          Parallel calls would return the same answer sooner. They help when independent tasks are keeping
          someone waiting.
      - text: >-
          Emit the `Task` calls in successive turns, with the earlier subagent's complete findings in the
          later prompt.
        why: >-
          The subagent had the fact that it needed, and even noticed it. Passing findings helps when
          information never reaches the prompt.
      - text: >-
          Rewrite the `Task` prompts to state the goal and quality criteria, leaving the method to each
          subagent.
        correct: true
        why: >-
          The procedure stopped it from following a lead that it saw. A goal, such as accounting for the whole
          rise, covers unforeseen causes.
      - text: >-
          Rewrite each `AgentDefinition` description to say which kinds of case that subagent is there to
          handle.
        why: >-
          The right subagent was chosen. Descriptions matter when the coordinator sends work to the wrong one.
    explanation: >-
      Brief a subagent with what to achieve and how good the result must be. A list of steps covers only the
      cases that its author imagined.
    today: >-
      (2027-01) The tool is named `Agent`, with `Task` still accepted.

  - id: m2-portal-and-app
    task: "2.1"
    scenario: customer-support
    covers: [2.1-k4, 2.1-s4]
    question: >-
      A health insurer runs one agent in its portal and another in its app, on the same model and MCP server,
      each with its own instructions. Both have the similarly named `check_benefits` and `check_claim`.
      Replaying identical messages, you find that the portal agent picks correctly. The app agent sends "Was
      my March scan covered?" to `check_benefits`, but "Was my March scan paid?" to `check_claim`, though both
      concern a filed claim. Which change is most likely to work?
    options:
      - text: >-
          Rename one of the tools and rewrite its description, so that their stated purposes no longer
          overlap.
        why: >-
          The same names and descriptions work in the portal. Renaming would fit confusion that appeared
          wherever the tools were used.
      - text: >-
          Split the broader tool into purpose-specific tools, each with a defined input and output contract.
        why: >-
          Neither tool is shown to be doing several jobs, and the portal copes with both. Splitting fits a
          catch-all tool.
      - text: >-
          Reword the keyword-sensitive instructions in the system prompt, and leave the tool definitions as
          they are.
        correct: true
        why: >-
          The instructions are what differs between the agents, and a single word flips the choice. That
          points to a keyword association in the app's prompt.
      - text: >-
          Add the accepted input formats and edge cases to the tool descriptions, and keep the present names.
        why: >-
          The fault is the choice of tool, and the shared definitions work elsewhere. Formats and edge cases
          would help if thin descriptions failed in both agents.
    explanation: >-
      Wording in a system prompt can override good tool descriptions. Suspect it when the same definitions
      behave differently under different instructions.

  - id: m2-payment-search-log
    task: "2.2"
    scenario: customer-support
    covers: [2.2-k2, 2.2-k4, 2.2-s4]
    question: |
      You are writing a bank's `find_payments` MCP tool, which the support agent uses to tell customers
      whether a transfer has arrived. The backend answers one test call as shown. Its operators say that
      replicas drop out for a few seconds during rebalancing. What should the tool return for this call?

      ```text
      query: account=40017722 days=30
      http_status: 200
      arguments_accepted: true
      replicas_answered: 0 of 3
      rows: []
      ```
    options:
      - text: >-
          An `isError` result marked transient and retryable, with a message that suggests repeating the same
          call.
        correct: true
        why: >-
          No replica answered, so nothing was searched, and the cause clears in seconds. The same call is
          likely to succeed.
      - text: >-
          An `isError` result marked as a validation failure, with a message that says which argument to
          correct.
        why: >-
          The backend accepted the arguments. A validation error fits input such as a malformed account
          number.
      - text: >-
          An `isError` result marked as a non-retryable business error, with an explanation suitable for the
          customer.
        why: >-
          No rule forbids this search. A business error fits a request that policy refuses, however often it
          is made.
      - text: >-
          A successful result that holds an empty list, with a message that restates what was searched for.
        why: >-
          The status and empty rows look like success, but no data was reached. This would be right if the
          replicas had answered and found nothing.
    explanation: >-
      An access failure can arrive looking like a valid empty result. The tool must tell them apart, or the
      agent will report that money never came.

  - id: m2-account-subagent-picks
    task: "2.3"
    scenario: customer-support
    covers: [2.3-k1, 2.3-k3]
    question: >-
      A carrier's account subagent began with five tools and now has 22, spread over billing, devices,
      roaming, broadband and number transfers. It needs each regularly, though a case seldom leaves one area.
      Wrong picks have grown with the list and are scattered across unrelated tools, even after a thorough
      rewrite of the descriptions. A teammate blames the newest tool, a roaming rate lookup used in many
      chats. What should you do?
    options:
      - text: >-
          Give the subagent a narrow cross-role tool for that lookup, and route harder cases through the
          coordinator.
        why: >-
          The subagent already has that lookup, and the errors are widespread. A cross-role tool fits a
          frequent, simple need outside a subagent's role.
      - text: >-
          Remove the tool from the subagent, and have it send each such need back through the coordinator.
        why: >-
          That leaves 21 tools and adds round trips for a common need. Removal fits one off-role tool that is
          being misused.
      - text: >-
          Keep the subagent's tool list as it is, and expand the descriptions to mark the boundaries between
          tools.
        why: >-
          A thorough rewrite has already failed, and the confused tools are unrelated. Boundaries help when a
          few similar tools overlap.
      - text: >-
          Divide the subagent into several specialists, each holding the four or five tools of a single area.
        correct: true
        why: >-
          The errors track the number of tools, and cases fall into separate areas. Small tool sets make each
          decision simpler.
    explanation: >-
      Selection gets less reliable as an agent's tool list grows. Scoped tool access keeps every capability
      while shrinking each choice.
    today: >-
      (2027-01) Anthropic's docs put the decline at about 30 to 50 tools, and also suggest tool search, which
      loads definitions on demand.

  - id: m2-draft-wordings-quoted
    task: "2.3"
    scenario: customer-support
    covers: [2.3-s2]
    question: >-
      An insurer's support agent answers coverage questions with a well-described search tool that takes a
      query and any of 40 collection names. It knows the collections and usually finds an answer on its first
      call. When the published wordings return no match, however, it sometimes searches underwriters' drafts
      and quotes them to customers. The support role has no legitimate use for anything but the three
      published collections. What is the best change?
    options:
      - text: >-
          Publish a content catalog of what the server holds as an MCP resource that the agent can read.
        why: >-
          The agent already knows what exists, and a catalog restricts nothing. It would help if calls were
          being wasted on discovery.
      - text: >-
          Expand the search tool's description to explain what it can do and what its output contains.
        why: >-
          The tool is understood and used readily, and the drafts would stay reachable. A fuller description
          helps a tool that is being overlooked.
      - text: >-
          Have the search tool flag an access failure with `isError`, distinct from a valid empty result.
        why: >-
          These searches ran and matched nothing, so there is no failure to flag. This would fit outages that
          passed for empty results.
      - text: >-
          Replace the general search tool with a constrained one that accepts only the approved document
          collections.
        correct: true
        why: >-
          The tool reaches further than the role needs. A version that validates the collection removes the
          misuse and keeps the search.
    explanation: >-
      When a generic tool is used outside an agent's role, swap it for a constrained alternative that does
      only the legitimate job.

  - id: m2-complaint-file-omissions
    task: "5.1"
    scenario: customer-support
    covers: [5.1-k2, 5.1-s4]
    question: >-
      A bank's agent drafts final responses to complaints. Each is one request containing 20 or so
      investigators' notes, verbatim and end to end, all of them relevant and well within the context window.
      Some drafts omit a refund amount that an investigator recommended. In a test, the amount appears in the
      draft when that note is second or nineteenth, and vanishes when it is tenth. Which change addresses the
      cause?
    options:
      - text: >-
          Keep amounts, dates and reference numbers in a case facts block that is sent outside the summarized
          history.
        why: >-
          Nothing is being summarized, and the amount is in the input word for word. A case facts block
          protects details from progressive summarization.
      - text: >-
          Trim each tool result to the fields that matter for the case before it is added to the conversation.
        why: >-
          The input is relevant notes with room to spare. Trimming helps when unused fields of tool results
          crowd the context.
      - text: >-
          Open the assembled input with a summary of key findings, and put the details under explicit section
          headers.
        correct: true
        why: >-
          The omission follows the note's position. Leading with the findings and adding headers counters the
          lost in the middle effect.
      - text: >-
          Send the complete conversation history with every request, including the earlier tool calls and
          their results.
        why: >-
          The single request already holds everything. Resending history fixes a conversation in which earlier
          turns have been dropped.
    explanation: >-
      Material at the start and end of a long input is used more reliably than material in between. Arrange
      the input with those position effects in mind.

  - id: m2-clinic-cancellation
    task: "5.2"
    scenario: customer-support
    covers: [5.2-k4, 5.2-s5]
    question: |
      A clinic's agent may cancel appointments without a fee. A patient writes: "This is Dana Ruiz. I've been
      on hold for an hour and nobody there cares. Just cancel my next appointment." The agent's lookup by name
      returns the records below. What should it do?

      ```text
      id    name       next_visit  last_login
      P114  Dana Ruiz  Mar 9       today
      P870  Dana Ruiz  Mar 22      last year
      ```
    options:
      - text: >-
          Acknowledge how the customer feels, offer the remedy that the agent can apply, and escalate if
          asked.
        why: >-
          The agent cannot yet tell whose appointment to cancel, and a recent login is only a heuristic. This
          fits a frustrated patient who has been identified.
      - text: >-
          Call `escalate_to_human` straight away, without first looking any further into the account or
          proposing a remedy.
        why: >-
          The patient is upset but has not asked for a person. Immediate escalation fits an explicit request
          for one.
      - text: >-
          Tell the customer that the request needs a policy decision, and escalate it with the facts gathered.
        why: >-
          Policy plainly allows the cancellation. Escalating for a decision fits a request on which policy is
          silent or ambiguous.
      - text: >-
          Ask the customer for one more identifying detail, and make no change until the answer comes back.
        correct: true
        why: >-
          Two records match, and a wrong guess cancels someone else's care. A date of birth or patient number
          settles it.
    explanation: >-
      Multiple matches call for additional identifiers, however likely one record looks and however impatient
      the customer is.

  - id: m2-two-carrier-chats
    task: "5.2"
    scenario: customer-support
    covers: [5.2-k2, 5.2-s2, 5.2-s3]
    question: >-
      Two chats from a carrier's support agent were marked as mishandled. In one, a signed-in customer wrote,
      "Could an adviser take this over, please?" The agent ran four line tests, all inconclusive, before
      transferring her. In the other, a signed-in customer wrote, "This late fee is daylight robbery!" The
      agent transferred him immediately, although policy lets it waive a first late fee such as his. Which
      instructions would have produced the right handling?
    options:
      - text: >-
          Escalate when the customer explicitly asks for a person, before attempting any further investigation
          of the case.
        correct: true
        why: >-
          The first customer asked for a person, however politely. The transfer should have come before the
          tests.
      - text: >-
          Escalate when the written policy is silent or ambiguous about what the customer is asking for.
        why: >-
          Neither chat met a policy gap, and the waiver is expressly allowed. This instruction fits a request
          that the policy does not cover.
      - text: >-
          Escalate when the available steps have been tried and the case is making no meaningful progress.
        why: >-
          The agent did transfer after the tests failed, but it should not have started them. This fits a
          stalled case where nobody has asked for a person.
      - text: >-
          Offer to resolve the case when the customer is frustrated but the remedy is within the agent's
          authority.
        correct: true
        why: >-
          The second customer was angry, had a fixable problem and did not ask for a person. The agent should
          have offered the waiver.
      - text: >-
          Ask for additional identifiers when a lookup returns more than one record that could be the
          customer's.
        why: >-
          Both customers were signed in. This instruction fits a lookup that matches several accounts.
    explanation: >-
      An explicit request for a person is an escalation trigger and sentiment is not. Listen for what was
      asked, whatever the tone.

  - id: m2-outage-check-report
    task: ["5.3", "2.2"]
    scenario: customer-support
    covers: [5.3-k2, 5.3-s2, 2.2-s4]
    question: |
      A broadband provider's coordinator has a subagent check for outages before booking an engineer. In areas
      with no known fault, customers hear that the outage system is unavailable, and the booking is put off.
      The subagent sends the report below in those cases. What should change?

      ```yaml
      status: failed
      failure_type: no_records
      query: open outages, area 4471
      backend: answered in 90 ms
      local_retries: 2
      partial_results: []
      alternatives: [try again later]
      ```
    options:
      - text: >-
          Have the subagent retry transient failures itself, and report only those that it is unable to
          resolve.
        why: >-
          The subagent already retries, and the backend answered. Local recovery fits brief timeouts that are
          being passed up needlessly.
      - text: >-
          Have the subagent return the failure type, the attempted query, any partial results and possible
          alternatives.
        why: >-
          The report has all four parts, but it describes something that was no failure. Structured error
          context fixes a bare, generic status.
      - text: >-
          Have the subagent report a search that matched nothing as a success, separately from an access
          failure.
        correct: true
        why: >-
          The query ran and found no outage, which is the answer that the booking needs. Calling it a failure
          misleads the coordinator.
      - text: >-
          Have the final reply carry coverage annotations that say which points are supported and which went
          unchecked.
        why: >-
          The reply would label a completed check as unchecked. Coverage annotations fit sources that really
          were unavailable.
    explanation: >-
      A valid empty result is information. Report it differently from an access failure so that the
      coordinator can act on it.

  - id: m2-complaint-labels
    task: "4.1"
    scenario: customer-support
    covers: [4.1-k1]
    question: >-
      A bank's agent labels each message `complaint`, `feedback` or `request`, and its prompt says to "use
      complaint for the serious ones". Compliance staff overturn 30% of the labels, many on short, plainly
      worded messages. They agree with one another almost every time, since they all apply one test: does the
      customer allege a loss and blame the bank? Each overturned message gets one of the other two labels.
      What should you do first?
    options:
      - text: >-
          Add a few examples of borderline messages, each with the reasoning for choosing one label over
          another.
        why: >-
          The errors include plain cases, because the boundary was never stated. Examples help once a defined
          rule is unevenly applied to hard cases.
      - text: >-
          Replace the general wording in the prompt with explicit criteria that state what qualifies for each
          label.
        correct: true
        why: >-
          Staff use a testable rule that Claude has not been given. Stating it replaces a guess about what
          "serious" means.
      - text: >-
          Add an `"other"` value to the enum, along with a detail field for describing the subject.
        why: >-
          Every message fits an existing label. An `"other"` value is for subjects that fall outside the list.
      - text: >-
          Add an `"unclear"` value to the enum, and pass the messages that receive it to a person.
        why: >-
          Staff find these messages easy to label. An `"unclear"` value is for input that is ambiguous even
          under a good definition.
    explanation: >-
      If people can state the rule and agree on its results, put that rule in the prompt as explicit criteria
      before trying anything else.

  - id: m2-interest-engine-return
    task: "1.7"
    scenario: developer-productivity
    covers: [1.7-k4, 1.7-s3]
    question: >-
      On Tuesday, a Claude Code session named `accrual` read 85 files of a bank's interest engine and worked
      out the business rules that they implement. Last night an automated framework migration rewrote and
      relocated 74 of them, without altering those rules. Git can list the affected files. Today you want to
      add one new rule. How should you proceed?
    options:
      - text: >-
          Resume the session by name, and tell it which files have changed so that it rereads those.
        why: >-
          Nearly everything would be reread, with the old versions still in context. This is right when only a
          few files have changed.
      - text: >-
          Start a new session, and open it with a structured summary of the conclusions reached so far.
        correct: true
        why: >-
          Most tool results are stale, but the conclusions hold. A summary carries those over without the
          outdated code.
      - text: >-
          Fork the session once for each line of work, and let the branches proceed independently of each
          other.
        why: >-
          There is one line of work, and a fork inherits the stale reads. Forking fits alternative approaches
          from a valid baseline.
      - text: >-
          Resume the session by name, and carry on from the last step without any further analysis.
        why: >-
          The session would work from paths and code that no longer exist. A plain resume fits code that is
          unchanged.
    explanation: >-
      Decide by how much of the old context is still true. With mostly stale tool results, a fresh session and
      a structured summary are more reliable.

  - id: m2-claims-schema-and-mapper
    task: "1.7"
    scenario: developer-productivity
    covers: [1.7-s3, 1.7-k2]
    question: >-
      This morning an agent session analyzed an insurer's claims importer, using a fifth of its context
      window. The code has not changed since. Two jobs remain, and your manager would like both soon. One is
      to settle a new record layout with you, which will take some back and forth. The other is to write a
      converter that follows that layout and the reasons behind it, along with the importer's many quirks. How
      should you run them?
    options:
      - text: >-
          Fork the existing session for each of the two jobs, so that both begin with its full history.
        why: >-
          The converter's branch would never see the layout discussion. Forks fit divergent approaches that
          should not influence each other.
      - text: >-
          Continue the existing session, and do the two jobs one after the other in the same history.
        correct: true
        why: >-
          The context is valid and has room, and the second job builds on the first. One history gives it both
          the analysis and the decisions.
      - text: >-
          Start a fresh session for each of the two jobs, seeded with a structured summary of the findings.
        why: >-
          A summary of the analysis loses detail and lacks the layout still to be agreed. It fits a session
          whose tool results are stale.
      - text: >-
          Start a fresh session for each of the two jobs, with just the code and the task statement.
        why: >-
          This discards a valid analysis and separates dependent jobs. A clean start fits work such as an
          independent review.
    explanation: >-
      Two jobs do not always mean two branches. Keep one session when its context is still valid and later
      work depends on earlier decisions.

  - id: m2-second-currency
    task: "1.6"
    scenario: developer-productivity
    covers: [1.6-k3, 1.6-s3]
    question: >-
      An insurer asks an agent to make its 20-year-old policy system ready for a second currency. The system
      has about 1,400 files in 30 similarly laid out modules, and nobody knows where it assumes dollars. In a
      brief trial, fixing one rounding helper exposed an unlisted reporting job, and that job led to a file
      feed that matters more than either. How should the work be decomposed?
    options:
      - text: >-
          Use prompt chaining, with the same ordered steps for each module and each output passed to the next.
        why: >-
          A similar layout does not make the steps predictable, as the trial showed. Chaining fits work whose
          stages are known in advance.
      - text: >-
          Map the structure first, then follow a prioritized plan that is revised as dependencies come to
          light.
        correct: true
        why: >-
          The scope is unknown, and each discovery changes what matters next. The plan has to be built from
          findings and revised.
      - text: >-
          Analyze each file in a pass of its own, then run a separate cross-file integration pass.
        why: >-
          This fixes the passes in advance and spends equal effort on 1,400 files. It fits the review of a
          known set of changed files.
      - text: >-
          Give the whole job to a single call, with the relevant files and explicit criteria in the prompt.
        why: >-
          Nobody can yet say which files are relevant. One call fits a small, well-bounded task.
    explanation: >-
      Open-ended work calls for adaptive decomposition: map the structure, start with the high-impact areas,
      and let the plan change.

  - id: m2-provisioning-runbook
    task: ["1.3", "2.3"]
    scenario: developer-productivity
    covers: [1.3-s1, 1.3-k3, 2.3-s1]
    question: |
      A coordinator documents a carrier's provisioning code. A tracer subagent returns about 40 findings, each
      with separate file and line fields. The coordinator forwards the first five unchanged to a writer
      subagent, adding "and so on". The resulting runbook cites those five accurately and is generic
      elsewhere. The tracer, defined below, has also been tidying code that it was meant only to read. Which
      changes address these faults?

      ```python
      tracer = AgentDefinition(
          description="Traces call flows",
          prompt="Trace and report.",
      )
      ```
    options:
      - text: >-
          Add `Task` to the `allowedTools` list in the options that the coordinator is started with.
        why: >-
          Both subagents are being spawned. This would fix a coordinator that was unable to delegate.
      - text: >-
          Include the earlier subagents' complete findings in the prompt that the next subagent is given.
        correct: true
        why: >-
          The writer knows only what its prompt contains, so it has nothing on the other 35 findings.
      - text: >-
          Pass findings in a structured format that keeps content apart from file names and line numbers.
        why: >-
          The findings already have that structure, and the citations are accurate. This would fix attribution
          lost between agents.
      - text: >-
          Restrict the tools in each subagent's `AgentDefinition` to those that its own role requires.
        correct: true
        why: >-
          With no tool list, the tracer inherits tools that can change files. Limiting it to reading and
          searching stops the edits.
      - text: >-
          Have the coordinator emit its independent `Task` calls together in one response, instead of turn by
          turn.
        why: >-
          The writer depends on the tracer, so they cannot run together. This would speed up independent
          tasks.
    explanation: >-
      A subagent is shaped by its prompt and its tools. Give it all the findings that it needs, and only the
      tools that its role needs.
    today: >-
      (2027-01) The tool is named `Agent`, with `Task` still accepted. `allowedTools` pre-approves tools,
      while an `AgentDefinition`'s `tools` list restricts them.

  - id: m2-patient-id-inventory
    task: "1.2"
    scenario: developer-productivity
    covers: [1.2-k2]
    question: >-
      A coordinator must list every use of patient identifiers in a hospital's scheduling code. It reads a
      data dictionary and notes that the column `ext_ref2` holds one. It then divides all the directories
      among six custom subagents, telling each, "Find where patient identifiers are used, by any method you
      like." The merged report is long and omits every use of `ext_ref2`. Those uses occur in all six shares,
      and no subagent's own report has them. What best explains this?
    options:
      - text: >-
          The coordinator's task decomposition was too narrow, so part of the subject was assigned to no
          subagent.
        why: >-
          Every directory was assigned, including those with the missed uses. This would explain a whole area
          that nobody examined.
      - text: >-
          The subagents work in isolated context, so something known to the coordinator did not reach them.
        correct: true
        why: >-
          Only the coordinator read the dictionary, and its prompts left the column out. Nothing told the
          subagents that this name mattered.
      - text: >-
          The subagents were given step-by-step procedures, so they could not adapt to what they came across.
        why: >-
          The prompts gave a goal and left the method open. This would explain a subagent that saw a lead and
          did not follow it.
      - text: >-
          The subagents' results were merged into one long input, so findings in the middle were overlooked.
        why: >-
          The uses were missing before anything was merged. This would explain findings that were reported and
          then dropped by position.
    explanation: >-
      Subagents do not inherit the coordinator's history. Whatever it has learned that they need must be
      written into their prompts.
    today: >-
      (2027-01) A fork subagent does copy the parent's conversation. Custom subagents such as these still
      start fresh.

  - id: m2-card-masking-usage
    task: "2.5"
    scenario: developer-productivity
    covers: [2.5-s5]
    question: |
      A bank is changing how `maskPan` behaves and wants a list of all the code that depends on it. The
      repository has 3,000 files, dozens of entry points and no naming convention for files that handle cards.
      Card numbers are masked on most screens, yet the agent's first search finds only the definition and the
      lines below. What should it do next?

      ```text
      ui/fmt.ts:4:  maskPan as safeCard,
      log/api.ts:9:  maskPan as scrub,
      pdf/kit.ts:2:  export const hide = maskPan
      ```
    options:
      - text: >-
          Grep the repository for the function's name, and Read each file in which a match turns up.
        why: >-
          That search has been run, and its matches lead to wrappers without their callers. It suffices when
          code calls a function by its own name.
      - text: >-
          Glob for the files whose paths fit the naming pattern, and Read each file that is returned.
        why: >-
          File names do not reveal which code handles cards. Glob fits files that follow a naming convention.
      - text: >-
          List the names that the wrapper modules export, and Grep the repository for each of those names.
        correct: true
        why: >-
          The function is exported under other names, so its callers mention those. Searching for each finds
          them.
      - text: >-
          Grep for the entry point, and Read onward from there by following the imports one at a time.
        why: >-
          With dozens of entry points, this is slow and likely to miss some. It fits learning how a single
          flow works.
    explanation: >-
      To trace usage through wrapper modules, first identify every exported name, then search for each across
      the codebase.
    today: >-
      (2027-01) On macOS and Linux, Claude Code searches through Bash by default. Naming Grep and Glob in
      `--tools` or `--allowedTools` restores them.

  - id: m2-roaming-partner-config
    task: "2.5"
    scenario: developer-productivity
    covers: [2.5-k2, 2.5-s2]
    question: >-
      An engineer asks an agent to "let the Lisbon partner's `link.yaml` wait twice as long". She does not
      recall where the file is or what the setting is called. In this carrier's repository, each roaming
      partner has such a file, at some depth below a folder named for its city. The files come from templates
      that identify partners by number only. Which step should the agent take first?
    options:
      - text: >-
          Use Edit on the file, with the line that has to change as the text to match.
        why: >-
          The agent knows neither the path nor the line yet. Edit fits a known file with a unique piece of
          text to match.
      - text: >-
          Use Read to load the whole file, then Write to save a complete version with the change.
        why: >-
          There is no path to read yet. Read and Write are the fallback when Edit cannot find a unique match.
      - text: >-
          Use Grep to find which files contain the line, then decide where the change has to go.
        why: >-
          The line's wording is unknown, and the city appears in no file's contents. Grep fits a search for
          known text.
      - text: >-
          Use Glob to list the files with that name, then decide which of them is to be changed.
        correct: true
        why: >-
          Both clues, the file name and the city, are in the path. Matching `**/link.yaml` shows which copy is
          wanted.
    explanation: >-
      Choose the search tool by where the clue lies. Glob matches paths, and Grep matches contents.
    today: >-
      (2027-01) On macOS and Linux, Claude Code searches through Bash by default. Naming Grep and Glob in
      `--tools` or `--allowedTools` restores them.

  - id: m2-rating-engine-access
    task: "2.4"
    scenario: developer-productivity
    covers: [2.4-k1, 2.4-s2, 2.4-s4]
    question: >-
      An insurer's developers share their issue tracker through a community MCP server, which has worked well.
      One of them now wants Claude Code to run what-if quotes on the company's rating engine, built in-house
      with a message format of its own. She will try the idea for a month, across several repositories, before
      deciding whether it is worth showing to colleagues. Which setup fits?
    options:
      - text: >-
          Configure a community MCP server in the project's `.mcp.json`, with the token supplied by
          environment variable expansion.
        why: >-
          No community server knows this engine, and the trial is hers alone. This fits a standard product
          that the whole team uses.
      - text: >-
          Configure a community MCP server in `~/.claude.json`, with the token kept on the developer's own
          machine.
        why: >-
          The scope is right, but the engine and its format are unique to the company. This fits a personal
          trial of a standard integration.
      - text: >-
          Build a custom MCP server and configure it in the project's `.mcp.json`, with the token supplied by
          environment variable expansion.
        why: >-
          This would hand an unproven server to everyone, in one repository. It becomes right if the team
          adopts it.
      - text: >-
          Build a custom MCP server and configure it in `~/.claude.json`, with the token kept on the
          developer's own machine.
        correct: true
        why: >-
          A proprietary system needs a custom server, and user scope keeps an experiment private and available
          across her repositories.
    explanation: >-
      These are two decisions. Build only when the workflow is specific to you, and use project scope only
      when the team should have the server.
    today: >-
      (2027-01) A third scope, `local`, is the default. It is private too, but applies to a single project.

  - id: m2-warehouse-table-hunt
    task: "2.4"
    scenario: developer-productivity
    covers: [2.4-k4, 2.4-s5]
    question: >-
      A bank's developers generate data access code with an MCP server that describes any warehouse table,
      given its name. Claude turns to it promptly on everyone's machine and uses its output well. Still, a
      typical task takes 14 calls, and the first dozen are for tables such as `loans`, `loan_master` and
      `lending` that do not exist. The real names look like `LN_ACCT_T2`, and new tables arrive weekly. Which
      change would help most?
    options:
      - text: >-
          Rewrite the MCP tool's description to spell out its capabilities and the output that it returns.
        why: >-
          Claude already picks the tool and understands its output. A fuller description fits an MCP tool that
          loses out to a built-in one.
      - text: >-
          Move the server's entry from a user-scoped `~/.claude.json` into the `.mcp.json` file in the
          repository.
        why: >-
          The server works for everyone. Moving it fits a server that only its author can reach.
      - text: >-
          Have the server expose an index of its contents as an MCP resource, alongside its existing tools.
        correct: true
        why: >-
          The wasted calls are attempts to learn what exists. A content catalog from the server shows the
          current tables without guessing.
      - text: >-
          Revise the standing instructions whose wording ties this kind of request to one particular tool.
        why: >-
          The right tool is being chosen. Revising instructions fits keywords that steer requests to the wrong
          tool.
    explanation: >-
      MCP resources give an agent a view of the available data, such as a database schema, and so cut
      exploratory tool calls.

  - id: m2-rotation-handover
    task: "3.2"
    scenario: developer-productivity
    covers: [3.2-k4, 3.2-s5]
    question: >-
      A health software team keeps a `/handover` skill in its repository for the end of each on-call rotation.
      One engineer, on call every sixth week, has written a 150-line version that adds her own checklists. She
      wants it whenever her rotation ends, in any of four repositories. Her teammates have seen it and prefer
      the original, which she also still needs for joint handovers. Where should her text go?
    options:
      - text: >-
          Put the text in a skill under `.claude/skills/`, committed to the repository for use on demand.
        why: >-
          Committing it gives it to teammates who do not want it, in one repository only. This fits an
          occasional workflow that the team shares.
      - text: >-
          Put the text in a skill under `~/.claude/skills/`, with a name that no project skill uses.
        correct: true
        why: >-
          It is personal and occasional. A user-scoped skill follows her across repositories, and its own name
          leaves the original usable.
      - text: >-
          Put the text in the project-level `CLAUDE.md`, committed to the repository and loaded in each
          session.
        why: >-
          That loads 150 lines for everyone, all the time. It fits standards that apply to all of the team's
          work.
      - text: >-
          Put the text in the user-level `~/.claude/CLAUDE.md`, kept outside the repository and loaded in each
          session.
        why: >-
          The scope is right, but the text would load in every session for a task done every six weeks. It
          fits a standing personal preference.
    explanation: >-
      Ask who needs the text and how often. A personal variant of a shared skill goes in `~/.claude/skills/`
      under a different name.

  - id: m2-tariff-skill-feedback
    task: "3.2"
    scenario: developer-productivity
    covers: [3.2-s4, 3.2-s5]
    question: >-
      A carrier's developers all get `/new-tariff` when they clone the repository. It reads about 50 files,
      writes one and replies with a short note. Two problems recur. People run it bare, unaware that it needs
      a market code and a start date. And its rules for rounding money, meant for all code in the repository,
      are followed in generated tariffs but ignored in everyday edits. Which changes address these problems?
    options:
      - text: >-
          Set `context: fork` in the frontmatter, so that the skill runs in an isolated subagent context.
        why: >-
          Nobody reports a cluttered conversation, despite the 50 files. Forking fits a skill whose verbose
          output crowds the main session.
      - text: >-
          Set `allowed-tools` in the frontmatter, so that the skill is limited to the tools listed there.
        why: >-
          The skill has taken no unwanted action. A tool limit fits one that might run something destructive.
      - text: >-
          Set `argument-hint` in the frontmatter, so that developers are prompted for the parameters it takes.
        correct: true
        why: >-
          People do not know which parameters to give, and the hint tells them when they invoke the skill.
      - text: >-
          Move the skill's folder into the repository's `.claude/skills/`, so that version control distributes
          it.
        why: >-
          It already arrives with a clone. Moving it fits a skill that exists only in its author's home
          directory.
      - text: >-
          Move the skill's standing conventions into the project's `CLAUDE.md`, so that every session loads
          them.
        correct: true
        why: >-
          A skill loads on demand, so its rules are absent from everyday edits. Universal standards belong
          where they always load.
    explanation: >-
      Frontmatter governs how a skill is invoked and run. Rules that must hold outside the skill belong in
      `CLAUDE.md`.
    today: >-
      (2027-01) `argument-hint` is shown during autocomplete. It does not ask for missing arguments.

  - id: m2-consent-checks
    task: "3.4"
    scenario: developer-productivity
    covers: [3.4-k1, 3.4-s1, 3.4-s4]
    question: >-
      A hospital's developers must make their records service honor patients' consent restrictions. The
      regulator's specification is complete, and the ticket already lists the 34 files that read patient data.
      The check itself is about ten lines. It could live in the gateway, in the query layer or in database
      views, and each would need different infrastructure and be costly to undo. How should they start with
      Claude Code?
    options:
      - text: >-
          Begin in plan mode, compare the possible designs, and switch to direct execution once one is agreed.
        correct: true
        why: >-
          Several valid designs with architectural consequences are open. Planning compares them before any of
          the 34 files is changed.
      - text: >-
          Begin with direct execution, stating the change that is wanted, and run the existing tests
          afterward.
        why: >-
          The check is short, but its placement is undecided and costly to reverse. Direct execution fits a
          well-scoped change with one evident approach.
      - text: >-
          Begin by sending the Explore subagent through the code, and continue from the summary that it
          returns.
        why: >-
          The files are known, and a summary would not settle the design. Explore fits discovery that would
          flood the main context.
      - text: >-
          Begin with the interview pattern, having Claude ask about the requirements before it designs or
          edits anything.
        why: >-
          The requirements are fully specified. An interview fits a domain in which the developer has not yet
          thought through what is needed.
    explanation: >-
      Judge by the decisions involved and not by the lines of code. Use plan mode to choose an approach, then
      direct execution to carry it out.

  - id: m2-statement-descriptors
    task: "3.5"
    scenario: developer-productivity
    covers: [3.5-k1, 3.5-s1]
    question: >-
      A bank developer asks Claude Code for a throwaway script that turns raw merchant strings into "clean,
      readable names". One attempt keeps the city, the next drops it but expands abbreviations, and the third
      changes the capitalization. Each runs correctly and is a fair reading of her request, which has grown to
      two paragraphs. She can tell at a glance what any given string should become. What is the most effective
      next step?
    options:
      - text: >-
          Give Claude two or three concrete input/output examples that show the transformation the team has in
          mind.
        correct: true
        why: >-
          Prose is being interpreted differently each time, and she knows the exact results. A few pairs show
          the pattern directly.
      - text: >-
          Write a test suite for behavior, edge cases and performance, then feed the failures back each round.
        why: >-
          A suite with performance tests is far more than a throwaway script needs to convey a format. It fits
          lasting code with many behaviors to protect.
      - text: >-
          Have Claude interview the developer about failure modes and design considerations before it writes
          any more code.
        why: >-
          She already knows what she wants, and no design issue is hidden. An interview fits an unfamiliar
          domain.
      - text: >-
          Describe all of the known problems in one detailed message, so that Claude can address them
          together.
        why: >-
          This is more prose, which has been failing, and there is only one problem. A combined message fits
          several interacting faults.
    explanation: >-
      When descriptions of a transformation keep producing different readings, concrete input/output examples
      communicate it best.

  - id: m2-reserving-questions
    task: "5.4"
    scenario: developer-productivity
    covers: [5.4-k1, 5.4-k2, 5.4-s2]
    question: >-
      Actuaries question one long-running agent about an insurer's reserving code throughout the day, in no
      set order. The process is stable. It sends its searches to subagents, and its history is compacted every
      hour or so. At ten it correctly named `TailFactorLoader` as the source of an adjustment. At three, asked
      a related question, it described what "reserving systems typically do" and contradicted itself. Which
      change addresses this?
    options:
      - text: >-
          Have the agent record key findings in a scratchpad file and consult it when answering later
          questions.
        correct: true
        why: >-
          Specific findings are fading as the history is condensed. A file keeps them intact across those
          boundaries.
      - text: >-
          Have the agent hand each specific question to a subagent and keep only the answers that come back.
        why: >-
          Searches are already delegated, and it is the answers that get lost. Delegation fits a context
          filled by verbose exploration.
      - text: >-
          Have each agent export its state to a known location, listed in a manifest that the coordinator
          loads.
        why: >-
          Nothing has crashed or restarted. State exports and a manifest serve crash recovery in a multi-agent
          run.
      - text: >-
          Have the coordinator summarize each phase and inject that summary into the prompts of the next
          phase's subagents.
        why: >-
          The questions have no phases, and the loss is in the main agent. Phase summaries fit staged
          exploration by successive subagents.
    explanation: >-
      Talk of typical patterns in place of classes found earlier signals context degradation. A scratchpad
      lets the agent look the findings up again.

  - id: m2-mediation-session
    task: "5.4"
    scenario: developer-productivity
    covers: [5.4-s5]
    question: >-
      You have spent three hours with Claude Code tracing a carrier's call rating code. The search is
      finished, the findings are saved in `NOTES.md`, and Claude's answers are still precise. The context
      window is about 90% full, mostly with old search output. What remains is a series of edits in the style
      and order that you and Claude have been agreeing along the way. What should you do now?
    options:
      - text: >-
          Run `/compact` to condense the conversation so far, and then continue the work in the same session.
        correct: true
        why: >-
          The bulk is spent output, and the exact findings are safe in a file. Compacting frees room and keeps
          the thread of what was agreed.
      - text: >-
          Write the key findings to a scratchpad file, and have Claude refer to it as the work continues.
        why: >-
          The findings are already on file, and writing them again frees no space. This comes first when they
          exist only in the conversation.
      - text: >-
          Delegate the remaining searches to subagents, and keep the main session for coordinating what they
          report back.
        why: >-
          No searches remain, and delegation removes nothing that is already in context. It helps before the
          verbose work is done.
      - text: >-
          Start a new session with a summary of the goals, and have Claude read the code afresh.
        why: >-
          Goals alone omit the agreements, and rereading repeats finished work. A fresh start fits a session
          whose reads are out of date.
    explanation: >-
      Use `/compact` when discovery output has filled a session that is otherwise sound. It is lossy, so save
      exact findings beforehand.

  - id: m2-lab-gateway-conventions
    task: "3.1"
    scenario: ci
    covers: [3.1-k1, 3.1-s1]
    question: >-
      A hospital's CI review misses breaches of the lab gateway's conventions, though Claude Code catches them
      on the laptop of the lead, who keeps them in her home directory. The conventions govern everything under
      `lab-gateway/`, a mix of Python, SQL and YAML, and would be wrong for the same file types in the
      monorepo's 20 other packages. Most pull requests never touch the gateway. Where should the instructions
      go?
    options:
      - text: >-
          Move the instructions from the user-level `~/.claude/CLAUDE.md` into the project-level `CLAUDE.md`
          at the repository root.
        why: >-
          CI would get them, but so would every review of the other packages. The root file fits conventions
          for the whole repository.
      - text: >-
          Keep the instructions in a file of their own, and `@import` it from each relevant package's
          `CLAUDE.md`.
        why: >-
          Only one package needs them, so a separate file and an import add nothing. Imports fit standards
          that several packages share.
      - text: >-
          Put the instructions in a `.claude/rules/` file whose `paths` frontmatter matches the relevant type
          of file.
        why: >-
          The same file types occur elsewhere, where the conventions are wrong. A pattern by type fits files
          scattered across the tree.
      - text: >-
          Put the instructions in a directory-level `CLAUDE.md` inside the one folder that holds the relevant
          code.
        correct: true
        why: >-
          The conventions coincide with one folder. A committed file there reaches CI and applies just to that
          subtree.
    explanation: >-
      User-level instructions never reach a CI runner. When you move them into the repository, pick the level
      that matches their reach.

  - id: m2-review-context-size
    task: ["3.3", "3.1"]
    scenario: ci
    covers: [3.3-k2, 3.3-s3, 3.1-s3]
    question: >-
      An insurer's review job loads a 900-line root `CLAUDE.md` on every run, as intended, and follows it
      consistently. Nearly all of it is three sections, on Kotlin, SQL and Terraform. Each of the 25 packages
      has its own maintainer and contains all three kinds of file, while a typical pull request changes only
      one kind. The team wants reviews to carry less irrelevant context. What should it do?
    options:
      - text: >-
          Run `/memory` in the sessions concerned, and compare which memory files each of them has loaded.
        why: >-
          What loads is already known and is as intended. `/memory` is for diagnosing behavior that differs
          between sessions.
      - text: >-
          Split the root `CLAUDE.md` into topic files under `.claude/rules/`, with no `paths` frontmatter on
          them.
        why: >-
          Rules without `paths` all load, so nothing is saved. This fits a file that is merely hard to
          maintain.
      - text: >-
          Split the root `CLAUDE.md` into files under `.claude/rules/`, each with `paths` frontmatter for one
          file type.
        correct: true
        why: >-
          Relevance follows the file type, so a SQL change would bring in just the SQL conventions, in
          whichever package.
      - text: >-
          Split the root `CLAUDE.md` into standards files, and have each package `@import` those that apply to
          it.
        why: >-
          Every package would import all three. Selective imports fit standards that differ from package to
          package.
    explanation: >-
      Split instructions along the line that decides their relevance. If that is the file type, path-specific
      rules load them only when needed.
    today: >-
      (2027-01) Reading a matching file also loads a path-specific rule. `/context` shows what is loaded,
      while `/memory` lists and opens the files.

  - id: m2-patient-data-policy
    task: ["3.3", "3.1"]
    scenario: ci
    covers: [3.3-k1, 3.1-k4]
    question: >-
      A health insurer's privacy office has written 15 lines on keeping member data out of anything that
      Claude Code produces, including code, fixtures, commit messages and pull request comments. Most past
      leaks were in Python files under `claims/`. The text must apply in six pipeline jobs, one of which only
      summarizes tickets, and in developers' own sessions. The office wants a file of its own to maintain.
      What should that be?
    options:
      - text: >-
          A file in `.claude/rules/` with a glob pattern that selects files by their extension, wherever they
          are.
        why: >-
          Comments and ticket summaries may involve no matching file. A pattern by extension fits conventions
          for one file type.
      - text: >-
          A file in `.claude/rules/` with a glob pattern that selects everything beneath one directory of the
          repository.
        why: >-
          Past leaks cluster in one folder, but the policy covers all output. A directory pattern fits rules
          for one area.
      - text: >-
          A file in `.claude/rules/` with no `paths` frontmatter, named for the topic that its instructions
          cover.
        correct: true
        why: >-
          A rule without `paths` loads in every session, whatever is touched, and is still a separate file
          with one owner.
      - text: >-
          A skill in `.claude/skills/` with the instructions in its `SKILL.md`, invoked by the job that needs
          them.
        why: >-
          A skill loads on demand, so any session that did not invoke it would lack the policy. It fits a
          task-specific workflow.
    explanation: >-
      `paths` makes a rule conditional. Leave it off when the instruction has to be present regardless of the
      files involved.

  - id: m2-encryption-findings
    task: "3.3"
    scenario: ci
    covers: [3.3-k1, 3.3-s2]
    question: |
      A bank keeps a long file in `.claude/rules/` requiring encryption on all storage defined in Terraform.
      Reviews seem erratic: the four pull requests below each added an identical unencrypted volume, and
      reruns give the same results. Most other pull requests contain no Terraform, and the team watches their
      token use closely. Which change to the rule is best?

      ```text
      flagged  infra/ledger.tf
      flagged  infra/cards.tf
      missed   infra/eu/ledger.tf
      missed   apps/loans/disk.tf
      ```
    options:
      - text: >-
          Widen the rule's glob pattern so that it matches this type of file in any directory.
        correct: true
        why: >-
          Identical code is caught only directly under `infra/`, so the rule is not loading elsewhere.
          `**/*.tf` covers every depth.
      - text: >-
          Narrow the rule's glob pattern so that it matches just the files that the convention concerns.
        why: >-
          The rule reaches too few files. Narrowing fits a rule that is being applied to code that it was not
          meant for.
      - text: >-
          Remove the rule's `paths` frontmatter so that it is loaded whichever files are being worked on.
        why: >-
          That would catch the misses, but load a long rule in every review. It fits instructions that apply
          to any change.
      - text: >-
          Rewrite the rule's body with explicit criteria so that it is plain what counts as a breach.
        why: >-
          The same breach is recognized in some locations every time. Criteria would help if verdicts varied
          where the rule had loaded.
    explanation: >-
      When results follow the file's location and not its contents, check the glob pattern before the wording.
    today: >-
      (2027-01) Reading a matching file also loads a path-specific rule.

  - id: m2-two-pipeline-tickets
    task: "3.4"
    scenario: ci
    covers: [3.4-k2, 3.4-s2]
    question: >-
      Two tickets concern the pipeline of a bank's payment service, which has 600,000 lines and ships daily.
      The test stage crashes on empty reports, and the stack trace points to a division in one helper. The
      release stage, which auditors inspect, should refuse an expired signing certificate; the ticket names
      the function and the date comparison to add beside its existing checks. Both stages can be tried on a
      branch. How should Claude Code be used?
    options:
      - text: >-
          Use plan mode for both changes, and move to direct execution once each plan has been approved.
        why: >-
          Neither ticket leaves a design to choose. Planning both would fit changes with several approaches or
          many files.
      - text: >-
          Use direct execution for both changes, and check each of them by running the pipeline afterward.
        correct: true
        why: >-
          Each is a small change in a known place with a clear result. The size and importance of the service
          do not alter that.
      - text: >-
          Use plan mode for the change to the test stage, and direct execution for the release stage.
        why: >-
          The stack trace already locates the crash. Planning would fit a restructuring of the test stage.
      - text: >-
          Use direct execution for the change to the test stage, and plan mode for the release stage.
        why: >-
          The auditors' interest raises the stakes, but the change is one specified conditional. Planning
          would fit a redesign of how releases are signed.
    explanation: >-
      Plan mode pays off when scope or approach is uncertain. Well-understood changes go by direct execution,
      even in a critical system.

  - id: m2-build-cache-script
    task: "3.5"
    scenario: ci
    covers: [3.5-k4, 3.5-s5]
    question: >-
      Claude Code wrote a build cache script for a carrier's pipeline. The team has found three faults, each
      easy to reproduce and with an agreed correct behavior. Cache keys ignore the platform. Restoring falls
      back on a key prefix that is too short. Pruning, which groups entries by that prefix, deletes live ones.
      Any change to the key's layout alters what the prefix matches. How should the team give its feedback?
    options:
      - text: >-
          Report all of the faults in one detailed message, and have Claude work out a single revision.
        correct: true
        why: >-
          All three turn on the key's layout, so Claude needs to see them together to choose one that
          satisfies each.
      - text: >-
          Report the faults one at a time, and confirm each fix before moving on to the next.
        why: >-
          Each fix would shift the ground under the next. Sequential feedback fits independent faults.
      - text: >-
          Supply a test case with a sample input and its expected output, and have Claude make it pass.
        why: >-
          One case pins down one fault and hides the constraints of the others. It fits a single mishandled
          edge case.
      - text: >-
          Have Claude question the team about the intended behavior, and revise the script from the answers
          given.
        why: >-
          The intended behavior is agreed. An interview fits requirements that nobody has thought through.
    explanation: >-
      Put interacting problems in a single message. Independent ones can be fixed in sequence.

  - id: m2-quote-service-review
    task: ["3.6", "4.6"]
    scenario: ci
    covers: [3.6-k4, 3.6-s3, 4.6-s1]
    question: |
      An insurer's pipeline has Claude Code write changes, then reviews every push with the command below. The
      review applies the team's conventions, and its findings are posted without trouble. However, it excuses
      subtle logic errors as "intended, as decided earlier". And after each push it raises points that authors
      have already answered. Which changes address these problems?

      ```sh
      claude --print "Review this branch" \
        --resume "$AUTHOR_SESSION" \
        --fork-session \
        --output-format json \
        --json-schema "$FINDINGS"
      ```
    options:
      - text: >-
          Add `-p` to the command, so that Claude Code runs in non-interactive mode and then exits.
        why: >-
          `--print` is the long form of that flag. Adding it would fix a job that hung waiting for input.
      - text: >-
          Add `--output-format json` and `--json-schema` to the command, so that the output has a defined
          structure.
        why: >-
          Both flags are present, and posting works. They would fix output that a script could not parse.
      - text: >-
          Supply the findings from the previous run, and ask for just the new or unresolved issues.
        correct: true
        why: >-
          Each run branches from the author's session and sees no earlier review. With those findings in
          context, it can avoid repeating them.
      - text: >-
          Record the team's review criteria and fixture conventions in the `CLAUDE.md` that the job checks
          out.
        why: >-
          The conventions are already being applied. This would fix a review that lacked the project's
          standards.
      - text: >-
          Run the review as an independent instance, separate from the session in which the code was
          generated.
        correct: true
        why: >-
          The reviewer inherits the reasoning that produced the code, so it defends it. A separate instance
          judges the code alone.
    explanation: >-
      A CI reviewer needs the right history: none of the author's reasoning, and all of the earlier review's
      findings.

  - id: m2-generated-test-placement
    task: "3.6"
    scenario: ci
    covers: [3.6-k2]
    question: >-
      A hospital's nightly job runs `claude -p` to draft tests, and a script saves each one by taking the
      nearest file name above each code block in the reply. Maintainers who read the raw replies rate the
      tests as useful and new. Yet about one in eight lands in the wrong place, sometimes as a second copy
      inside an existing test file, when the reply mentions another file in passing. Which change fixes this?
    options:
      - text: >-
          Put the existing test files in context when the job asks Claude Code to write new tests.
        why: >-
          The copies come from the saving step, and the tests themselves are new. Existing files in context
          stop Claude from repeating covered scenarios.
      - text: >-
          Document the testing standards, the available fixtures and what makes a test valuable in the
          project's `CLAUDE.md`.
        why: >-
          Maintainers already value the tests. Documented standards fix trivial tests and ignored fixtures.
      - text: >-
          Have a second, independent Claude Code instance review the generated tests before the job proposes
          them.
        why: >-
          A reviewer would approve good tests, which the script would go on misplacing. It fits subtle faults
          in the tests themselves.
      - text: >-
          Run the job with `--output-format json` and `--json-schema`, and have the script read the tests from
          fields.
        correct: true
        why: >-
          The script is guessing at paths in prose. A schema with a path and a body for each test removes the
          guess.
    explanation: >-
      When a program consumes Claude Code's output, enforce a structure with `--output-format json` and
      `--json-schema`.
    today: >-
      (2027-01) The schema-shaped data arrives in the `structured_output` field of the result.

  - id: m2-reliability-comments
    task: "4.1"
    scenario: ci
    covers: [4.1-s1, 4.1-k2]
    question: >-
      A carrier's review bot is told to "raise reliability concerns, conservatively". Developers dismiss about
      a third of that category's findings. The team has traced nearly all the dismissals to two things that it
      never wants raised: log wording and the house retry idiom. The other findings, mostly leaked
      connections, are rated correctly and prevent outages every week, and developers still read them. What
      should the team do next?
    options:
      - text: >-
          Turn off the category for the time being, and restore it once its prompt has been improved.
        why: >-
          That would lose findings that prevent outages, and developer trust is intact. Pausing fits a
          category whose noise is making people ignore the bot.
      - text: >-
          Define each severity level in the prompt, and attach a concrete code example to each of them.
        why: >-
          The ratings are right, and the unwanted findings would remain. Severity definitions fix inconsistent
          ratings.
      - text: >-
          State in the prompt which kinds of issue are to be reported and which are to be skipped.
        correct: true
        why: >-
          The team knows exactly what it wants and does not want. Naming those kinds does what
          "conservatively" cannot.
      - text: >-
          Add a `detected_pattern` field to each finding, and analyze which code constructs lead to the
          dismissals.
        why: >-
          The causes of the dismissals are already known. This field helps when nobody can tell what triggers
          the false positives.
    explanation: >-
      Precision comes from explicit criteria on what to report and what to skip. A general request for caution
      does not supply them.

  - id: m2-security-triage-capacity
    task: ["4.6", "5.5"]
    scenario: ci
    covers: [4.6-s3, 5.5-s3]
    question: >-
      A bank's security review produces 300 well-formatted findings a week from a prompt with specific
      reporting conditions and contrasting examples. About 8% are wrong, with no construct in common, and two
      more rounds of examples changed nothing. Until now, engineers have checked every finding before posting
      and recorded a verdict. From next month they can check only 60 a week. Which addition makes the best use
      of their time?
    options:
      - text: >-
          Add few-shot examples that contrast acceptable code with real defects, giving the reasoning for each
          verdict.
        why: >-
          More examples have stopped helping, and the errors share no pattern to illustrate. They fit a
          recurring confusion between safe and unsafe code.
      - text: >-
          Add few-shot examples that show a finished finding, with its location, issue, severity and suggested
          fix.
        why: >-
          The findings are already well formatted. Such examples fix output that is inconsistent or hard to
          act on.
      - text: >-
          Replace the general instruction with explicit criteria that name the conditions under which a
          finding is reported.
        why: >-
          The prompt already has specific conditions. Criteria come first when an instruction is vague.
      - text: >-
          Have Claude attach a confidence score to each finding, and route findings by thresholds calibrated
          on past verdicts.
        correct: true
        why: >-
          The need is to choose which 60 to check, and the recorded verdicts can show which scores signal a
          likely error.
    explanation: >-
      Self-reported confidence is useful for routing review once it has been calibrated against labeled
      outcomes.

  - id: m2-dosage-range-check
    task: "4.6"
    scenario: ci
    covers: [4.6-s2, 4.6-k3]
    question: >-
      A pharmacy platform's code is largely written by Claude Code. Its pipeline starts a fresh reviewer for
      each changed file, and their comments are detailed. One pull request removed a dosage range check from a
      controller, noting that the service performs it. The same pull request removed the check from the
      service, noting that callers perform it. Both files were approved with no findings. Which change would
      have caught this?
    options:
      - text: >-
          Hand the change to an independent review instance that has none of the reasoning behind the code.
        why: >-
          The reviewers are already fresh, and independence does not widen a one-file view. It fixes
          self-review by the authoring session.
      - text: >-
          Divide the review into one pass for each file, so that each gets the same depth of attention.
        why: >-
          The review is already divided that way, and each file looked sound alone. Per-file passes fix uneven
          attention in one large review.
      - text: >-
          Add an integration pass that follows the data flowing between the files that the change touches.
        correct: true
        why: >-
          The defect exists only between the two files. Following the dosage from controller to service shows
          that nothing checks it.
      - text: >-
          Add a verification pass in which Claude reports its confidence in each finding, for calibrated
          routing.
        why: >-
          There was no finding to score. Confidence helps to route findings that have been raised.
    explanation: >-
      Multi-pass review has two parts: local passes for depth, and a cross-file integration pass for what lies
      between files.

  - id: m2-two-jobs-cost
    task: "4.5"
    scenario: ci
    covers: [4.5-k2, 4.5-s1, 4.5-k4]
    question: >-
      An insurer wants to cut the cost of two pipeline jobs. The audit job checks each module's license
      headers on Friday evening, for a report due on Tuesday. The test job fires after every merge, dozens of
      times a day, and drafts extra tests into a backlog that the team opens at its planning meeting every
      other week. Each request in either job carries all its files and needs one response. What should you
      recommend?
    options:
      - text: >-
          Move both of the jobs to the Message Batches API, and match up the results by `custom_id`.
        correct: true
        why: >-
          Nobody waits on either result, and neither needs a tool round trip. Both can absorb up to 24 hours
          in exchange for half the cost.
      - text: >-
          Keep both of the jobs on synchronous calls, and look for savings in what their prompts contain.
        why: >-
          This forgoes a 50% saving for speed that nobody uses. It would be right if both jobs blocked
          someone.
      - text: >-
          Move the audit job to the Message Batches API, and keep the test job on synchronous calls.
        why: >-
          The test job starts with a merge, but its output sits unread for days. This split would be right if
          merging waited for it.
      - text: >-
          Move the test job to the Message Batches API, and keep the audit job on synchronous calls.
        why: >-
          The audit has more than three days in hand. This split would be right if its report were due within
          hours.
    explanation: >-
      What makes a workload latency-tolerant is when its result is needed, however often or by whatever event
      it is triggered.

  - id: m2-load-test-slowdowns
    task: "1.6"
    scenario: ci
    covers: [1.6-k1, 1.6-s1]
    question: >-
      A carrier's pull request review works well as three fixed steps. The team now wants an agent to explain
      slowdowns in its nightly load test. In one past case, a latency graph led to a query plan and then to
      stale database statistics. In another, the same graph led to a proxy log and then to a partner's
      sandbox. Neither involved a code change, and engineers chose each check after seeing the last. Which
      design suits the new job?
    options:
      - text: >-
          Run a fixed sequential pipeline in which each step examines one aspect and passes its output on.
        why: >-
          The same first clue led along different paths. A fixed pipeline suits predictable work such as the
          existing review.
      - text: >-
          Use adaptive decomposition, in which the agent generates each subtask from what the previous one has
          uncovered.
        correct: true
        why: >-
          The next useful step is known only once the previous result is in, so subtasks must come from the
          findings.
      - text: >-
          Run one local analysis for each changed file, followed by a cross-file integration pass over the
          results.
        why: >-
          The causes lay outside any changed file. These passes suit the review of a large change.
      - text: >-
          Have a coordinator look at each change and invoke just the specialist subagents that are relevant to
          it.
        why: >-
          There may be no change to route on, and relevance emerges only during the inquiry. This suits
          reviews whose needs are evident from the diff.
    explanation: >-
      Use prompt chaining when the steps are known beforehand, and adaptive decomposition when they depend on
      intermediate findings.

  - id: m2-slow-suite-habit
    task: "1.5"
    scenario: ci
    covers: [1.5-k3, 1.5-s3]
    question: >-
      A bank's pipeline already uses a hook to keep its fix-up subagent away from production. Engineers now
      ask for another rule: use the tool that runs the slow integration suite only when a fix could plausibly
      affect other services. No path or argument reveals that; it takes an understanding of the change. A
      needless run wastes six minutes, and a skipped one is made up at merge time. How should the rule be
      implemented?
    options:
      - text: >-
          Check each call in a `PreToolUse` hook, and deny those that break the rule with a stated reason.
        why: >-
          Code has nothing to test here, so it would deny useful runs too. Interception fits a checkable rule
          that must hold every time.
      - text: >-
          Process each result in a `PostToolUse` hook, and rewrite it before Claude has a chance to read it.
        why: >-
          By then the six minutes are spent. `PostToolUse` fits results that need normalizing or trimming.
      - text: >-
          Take the tool out of the subagent's `AgentDefinition`, and leave it the others that its role
          requires.
        why: >-
          Some fixes do need the suite. Removal fits a tool that lies outside the subagent's role.
      - text: >-
          State the rule in the system prompt, and add examples showing when it applies and when it does not.
        correct: true
        why: >-
          The rule calls for judgment, and a miss either way is cheap. Probabilistic compliance is good
          enough.
    explanation: >-
      Hooks are for rules that need a deterministic guarantee. A low-stakes preference that depends on
      judgment belongs in the prompt.

  - id: m2-comment-responder
    task: ["2.3", "2.1"]
    scenario: ci
    covers: [2.3-k4, 2.1-s1]
    question: >-
      An insurer's pipeline bot answers pull request comments through a Messages API loop that ends on a text
      reply. About half of the comments need no data. The rest need coverage figures, build logs or both, in
      no fixed order. The bot has a tool for each, described as "Gets report" and "Gets output", and it
      sometimes guesses at figures without calling either. Which configuration should you use?
    options:
      - text: >-
          Set `tool_choice` to `"any"` on every request, so that each response contains a call to some tool.
        why: >-
          The bot could never give the text reply that ends the loop. `"any"` fits a step whose output must be
          a tool call.
      - text: >-
          Force one named tool through `tool_choice` on the first request, and use `"auto"` on those that
          follow.
        why: >-
          No one tool is always needed first, and half of the comments need none. This fits a mandatory
          opening step.
      - text: >-
          Leave `tool_choice` on `"auto"` for every request, and make the tool descriptions say when each one
          applies.
        correct: true
        why: >-
          Calls must stay optional, and the guessing stems from descriptions that do not reveal what the tools
          offer.
      - text: >-
          Force one named tool through `tool_choice` on every request, so that each response contains that
          particular call.
        why: >-
          The bot could neither reach the other tool nor finish. This fits single-request extraction with one
          schema.
    explanation: >-
      Constrain `tool_choice` only when a call is always required. When need varies, keep `"auto"` and let
      good descriptions guide the choice.
    today: >-
      (2027-01) Some of the newest models reject `"any"` and forced tools with HTTP 400, as does manual
      extended thinking.

  - id: m2-deductible-nulls
    task: "4.2"
    scenario: data-extraction
    covers: [4.2-s4, 4.2-s5]
    question: >-
      An insurer extracts `deductible` from brokers' policy schedules, under a prompt that defines the field
      in detail. Some policies have none, so null passes validation. Amounts in the summary table come out
      correctly, however the currency is written. An audit of the nulls finds that most of those schedules do
      state a deductible, in a footnote, an endorsement paragraph or a column of the premium table. Which
      change is most likely to help?
    options:
      - text: >-
          Make the field nullable in the schema, and tell Claude to return null when no value is given.
        why: >-
          Null is already allowed, and the values are there to be found. Nullable fields stop fabrication when
          the source has no value.
      - text: >-
          Add few-shot examples that show the field being extracted from documents with several different
          layouts.
        correct: true
        why: >-
          The misses follow where the value sits. Examples from varied structures show Claude how to recognize
          it outside the usual place.
      - text: >-
          Add format normalization rules to the prompt, and keep the field's strict definition in the schema.
        why: >-
          Amounts that are found are converted correctly. Normalization rules fix values that arrive in
          inconsistent formats.
      - text: >-
          Retry each failure, showing Claude the source again with its rejected output and what the validator
          said.
        why: >-
          A null raises no validation error to feed back. A retry fits a fault that the validator can name.
    explanation: >-
      Empty fields for information that is present, in documents of differing structure, call for few-shot
      examples of those structures.

  - id: m2-mailroom-index
    task: ["4.3", "2.3"]
    scenario: data-extraction
    covers: [4.3-k4, 4.3-s5, 2.3-k4]
    question: >-
      A bank's mailroom scans letters of many kinds, unsorted, and each must yield a structured record from a
      single request. Whatever the letter, the index stores the same things: sender, date, account number and
      kind. Twelve kinds cover most of the mail, but a few that nobody has seen before arrive every week, and
      the operations team wants to learn what they are. Which design fits?
    options:
      - text: >-
          Define one extraction tool for each document type, and send the request with `tool_choice` set to
          `"any"`.
        why: >-
          Twelve identical schemas would leave new kinds with no tool that fits. This suits a known set of
          types with different fields.
      - text: >-
          Define one extraction tool for each document type, and force the appropriate one by name in
          `tool_choice`.
        why: >-
          The mail is unsorted, so code cannot know which to force. This suits types that are known before the
          request.
      - text: >-
          Define one extraction tool for each document type, and send the request with `tool_choice` set to
          `"auto"`.
        why: >-
          Claude could answer in text, and new kinds still have no home. `"auto"` suits cases in which a
          record is optional.
      - text: >-
          Define one extraction tool for all the documents, with an `"other"` type and a detail field, and
          force it.
        correct: true
        why: >-
          One schema serves every letter, forcing guarantees a record, and the open value captures unfamiliar
          kinds.
    explanation: >-
      An unknown document type calls for `"any"` only when the schemas differ. With shared fields, use one
      tool and an extensible enum.
    today: >-
      (2027-01) Some of the newest models reject `"any"` and forced tools with HTTP 400. The advice there is
      `auto` with strict tools, or structured outputs.

  - id: m2-flood-limit-failure
    task: "4.4"
    scenario: data-extraction
    covers: [4.4-k2, 4.4-s2]
    question: |
      An insurer extracts reinsurance terms from contracts and normally retries once when validation fails.
      One eight-page contract, supplied in full, yields well-formed JSON and the record below. The quoted
      sentence is its only mention of flood. Brokers upload all their paperwork to a portal that the pipeline
      can search. What should happen next?

      ```text
      fire_limit:  5000000
      flood_limit: null
      flood_quote: "Flood: as per the side
        letter of May 2, issued separately."
      error: flood_limit must be a number
      ```
    options:
      - text: >-
          Send a follow-up request that holds the source, the rejected output and the exact validation errors.
        why: >-
          The error is specific, but the number is not in the contract, so pressing for it invites
          fabrication. Feedback fixes format and structure errors.
      - text: >-
          Obtain the document that the source refers to, and run the extraction again with both in context.
        correct: true
        why: >-
          The value exists only in a document that Claude was not given, and the portal is the place to get
          it.
      - text: >-
          Record both values, set `conflict_detected`, and route the document to a person without another
          attempt.
        why: >-
          The two limits cover different perils, so nothing conflicts. This fits a source that gives two
          values for one fact.
      - text: >-
          Move the extraction to `tool_use` with a JSON schema, and read the data from the tool call.
        why: >-
          The JSON is well formed. Tool use removes syntax errors and cannot supply a missing fact.
    explanation: >-
      Before retrying, ask whether the answer is in the input. If it is not, change the input.

  - id: m2-referral-letters
    task: "4.3"
    scenario: data-extraction
    covers: [4.3-s5, 4.3-s6]
    question: >-
      A hospital extracts referral letters with a strict schema in which every field is required. Two faults
      show up in valid output. Letters asking for a sleep study, or for other services added since launch, are
      filed under whichever listed category is nearest. And 03/04 is read as March 4 even when the letterhead
      shows a country that puts the day first. The letters do contain every field and are consistent within
      themselves. Which changes address these faults?
    options:
      - text: >-
          Extract `calculated_total` alongside `stated_total`, and flag the records in which the two amounts
          differ.
        why: >-
          Neither fault involves a sum. Paired totals expose line items that do not add up.
      - text: >-
          Add a `conflict_detected` boolean, to be set when the source gives inconsistent values for one fact.
        why: >-
          A misread date is no contradiction in the source. This flag fits a document that disagrees with
          itself.
      - text: >-
          Make the fields that a source may lack nullable, instead of requiring a value for each.
        why: >-
          The letters contain every field. Nullable fields prevent values from being invented when the source
          lacks them.
      - text: >-
          Give the category enum an `"other"` value, paired with a free-text field for the detail.
        correct: true
        why: >-
          A closed list forces a wrong choice. An open value with a detail field records services that the
          list lacks.
      - text: >-
          Add format normalization rules to the prompt, covering the ways that the sources write their values.
        correct: true
        why: >-
          The schema fixes the shape of a date, but not how to read one. The prompt has to say how each
          convention maps to it.
    explanation: >-
      A strict schema guarantees shape and not meaning. Leave room for unlisted values, and explain how source
      formats should be converted.

  - id: m2-contract-archive-run
    task: "4.5"
    scenario: data-extraction
    covers: [4.5-s3, 4.5-k1]
    question: |
      A carrier is extracting terms from archived contracts on a tight budget, and the data is due in nine
      days. Its batch ended as shown, during a period of heavy demand. Spot checks of the completed records
      are good. Some of the unfinished contracts run to 60 pages, as do many that succeeded. What should the
      team do next?

      ```text
      elapsed:    24 h
      succeeded:  37,900
      errored:    0
      expired:    2,100
      ```
    options:
      - text: >-
          Refine the prompt on a representative sample of the documents before submitting the remainder as a
          batch.
        why: >-
          The completed records show that the prompt works. Sampling comes before a large run with an untested
          prompt.
      - text: >-
          Pick out the failed requests by `custom_id`, and resubmit those documents in a batch after chunking
          them.
        why: >-
          Contracts of the same length succeeded, and none errored. Chunking fits requests that exceeded the
          context limit.
      - text: >-
          Pick out the failed requests by `custom_id`, and resubmit those documents in a batch without any
          changes.
        correct: true
        why: >-
          The requests ran out of time without being processed, so nothing in them needs fixing. Nine days
          leaves room for another batch.
      - text: >-
          Pick out the failed requests by `custom_id`, and process those documents through synchronous calls
          instead.
        why: >-
          That doubles their price for speed that is not needed. It would be right with less than a day to go.
    explanation: >-
      Resubmit only the failures, and change them only if the cause of failure lies in the request.

  - id: m2-intake-note-quantities
    task: "4.2"
    scenario: data-extraction
    covers: [4.2-k4, 4.2-k1]
    question: >-
      A clinic extracts weekly alcohol intake from one-page notes. The prompt defines precisely what counts
      and says to keep vague amounts approximate, and the schema has room for that. Results from tick-box
      forms are right. From dictated narratives and nurses' shorthand, "a couple most nights" becomes exactly
      14 in one record and 10 in the next. Rewording the instruction twice made no difference. The volume
      allows one call for each note. What should you try?
    options:
      - text: >-
          Add few-shot examples drawn from the different document structures, each paired with its correct
          extraction.
        correct: true
        why: >-
          Detailed instructions have failed on informal wording. Worked cases from each kind of note show how
          to record it without inventing precision.
      - text: >-
          Write explicit criteria that define what belongs in the field and what is to be left out.
        why: >-
          The field is already defined precisely. Criteria come first when nobody has said what belongs in it.
      - text: >-
          Have an independent instance check each extraction against the document, without seeing the first
          instance's reasoning.
        why: >-
          This needs a second call and leaves the first just as erratic. It fits subtle errors that
          self-review overlooks.
      - text: >-
          Extract from each section in a separate pass, then reconcile the results in an integration pass.
        why: >-
          One page does not dilute attention, and extra calls are unaffordable. Separate passes fit long
          inputs.
    explanation: >-
      Few-shot examples reduce hallucination on informal measurements and varied layouts, where more
      instruction has stopped helping.

  - id: m2-mortgage-file-check
    task: ["4.6", "1.6"]
    scenario: data-extraction
    covers: [4.6-k3, 1.6-s2]
    question: >-
      A bank extracts data from mortgage files of about 20 documents. All records pass validation, and a fresh
      instance then checks the whole file and its records in one request. Its notes are thorough on some
      documents and cursory on others, and it queries a figure on one pay stub while accepting the same
      mistake on the next. It also missed that two documents named different employers. Given any one
      document, it is reliable. What should change?
    options:
      - text: >-
          Ask the extracting session to check its output again, giving it the specific errors that validation
          found.
        why: >-
          Validation found no errors to report. Feedback to the extractor fits faults that a validator has
          identified.
      - text: >-
          Give the document and the output to a second instance that has not seen the extracting session.
        why: >-
          The checker is already independent. This would be the fix if the extracting session were reviewing
          its own work.
      - text: >-
          Check each document in a pass of its own, then compare the documents in one further pass.
        correct: true
        why: >-
          Uneven depth and contradictory verdicts show attention dilution. Local passes restore depth, and the
          last pass catches mismatches between documents.
      - text: >-
          Have Claude score its confidence in each field, and route to people by thresholds set on labeled
          data.
        why: >-
          Scores would direct people's time, but leave the check uneven and the comparison undone. They fit
          rationing review of a sound process.
    explanation: >-
      Multi-pass review applies beyond code. Examine each item alone, then run an integration pass over what
      connects them.

  - id: m2-hospital-bills-assurance
    task: "5.5"
    scenario: data-extraction
    covers: [5.5-k2, 5.5-s1]
    question: >-
      Last spring, a health insurer validated its bill extractor for each document type and field, and set its
      thresholds on labeled data. Since then, low-confidence and contradictory bills have gone to reviewers,
      whose correction rate is steady, and everything else has been paid automatically. Hospitals change their
      billing layouts without notice. An auditor asks how the team would find out if the automatic payments
      began to go wrong. What should it add?
    options:
      - text: >-
          Break accuracy down by document type and by field before deciding which extractions can skip human
          review.
        why: >-
          That decision was made on such a breakdown last spring, and a one-time analysis cannot see later
          layouts. It belongs before automation.
      - text: >-
          Review a stratified random sample of the high-confidence extractions on a continuing basis to
          measure their errors.
        correct: true
        why: >-
          Nobody looks at the confident extractions. Ongoing samples from each segment measure their error
          rate and expose new kinds of error.
      - text: >-
          Calibrate the field-level confidence scores on a labeled validation set, and set the review
          thresholds from that.
        why: >-
          This was done, and repeating it gives another snapshot. It is the step to take when raw scores have
          never been tested.
      - text: >-
          Send extractions from ambiguous or contradictory source documents to the reviewers ahead of the rest
          of the queue.
        why: >-
          Those bills already reach reviewers, and a new layout can be misread without looking ambiguous. This
          fits a queue that exceeds capacity.
    explanation: >-
      Reviewing only the doubtful cases says nothing about the rest. Stratified random sampling keeps watch on
      what is accepted automatically.

  - id: m2-solvency-digest
    task: "5.6"
    scenario: data-extraction
    covers: [5.6-s5]
    question: >-
      A pipeline extracts capital ratios, premiums and reserves from 12 insurers' annual filings, and writes a
      digest in flowing paragraphs alongside management news. Analysts like the news, but report "conflicting
      numbers" and copy the figures into spreadsheets to compare companies. You check their examples. Each
      figure is correct and appears with its year and source; in every case the reader had attached it to the
      company in the neighboring sentence. What should change?
    options:
      - text: >-
          Require each extracted figure to carry the date on which it was published or its data was collected.
        why: >-
          The figures already show their year. Dates help when values from different periods look like
          contradictions.
      - text: >-
          Require each extracted figure to carry its document name and excerpt, preserved through every later
          step.
        why: >-
          The sources are present and correct. Claim-source mappings help when attribution is lost in
          summarization.
      - text: >-
          Require the extracting subagent to return both figures, annotated as a conflict, for the coordinator
          to reconcile.
        why: >-
          The figures belong to different companies, so there is nothing to reconcile. This fits two credible
          values for one fact.
      - text: >-
          Require the final report to present figures in tables, and to keep prose for the narrative material.
        correct: true
        why: >-
          The data is sound, and the uniform prose is what misleads. Financial comparisons read best as
          tables, and news as prose.
    explanation: >-
      Render each type of content in the form that suits it, instead of converting everything to one format.

  - id: m2-loan-agreement-drift
    task: "5.1"
    scenario: data-extraction
    covers: [5.1-k1, 5.1-s1]
    question: >-
      A bank's coordinator works through 300-page loan agreements one chapter at a time. Subagents return
      brief, cited findings, and after each chapter the coordinator condenses everything so far into one page.
      Its final record gave a facility as "about $4 million". The subagent had reported $4,185,000; the logs
      show "$4.19 million" two chapters later and "roughly $4.2 million" after five. Which change addresses
      the cause?
    options:
      - text: >-
          Have the upstream subagents return key facts, citations and relevance scores in place of their full
          text and reasoning.
        why: >-
          The findings are already brief, and the coordinator would still condense them. This fits verbose
          output that overruns a downstream budget.
      - text: >-
          Put a summary of the key findings at the start of the combined input, with section headers over the
          details.
        why: >-
          The figure was rewritten and not overlooked, in an input of one page. Reordering counters position
          effects in long input.
      - text: >-
          Have the upstream subagents add dates, source locations and methodological context to the structured
          output that they return.
        why: >-
          The finding arrived exact and cited, and more metadata would be condensed too. This fits findings
          that lack the context to be interpreted.
      - text: >-
          Keep the exact amounts and identifiers in a persistent block that is left out of each round of
          summarization.
        correct: true
        why: >-
          Each round of condensing blurs the number further. Facts held outside the summary reach the last
          step unchanged.
    explanation: >-
      Progressive summarization erodes amounts, dates and identifiers. Keep them in a case facts block and
      summarize only the narrative.

  - id: m2-circuit-order-records
    task: "1.1"
    scenario: data-extraction
    covers: [1.1-s3, 1.1-s1]
    question: |
      A carrier's agent builds records from circuit orders, choosing each lookup from the last one's result.
      Normal orders finish within six rounds. A few corrupt ones make it search indefinitely, and these reach
      billing half filled. The `step` function sends the history, runs any tools and appends all their
      results. Which change fixes the fault?

      ```python
      for _ in range(20):
          r = step(messages)
          if r.stop_reason == "end_turn":
              break
      save(record, status="complete")
      ```
    options:
      - text: >-
          Return every `tool_result` to Claude in the next request, and keep going until `stop_reason` is
          `"end_turn"`.
        why: >-
          Results are already returned, and the corrupt orders would never reach `"end_turn"`. This fixes a
          loop that stops too early on healthy work.
      - text: >-
          Read the record from the `tool_use` block of the first response, and make no further request for it.
        why: >-
          The first response only begins the lookups. Reading it directly fits a one-step extraction through a
          tool's schema.
      - text: >-
          Keep the iteration cap as a backstop, and treat any run that reaches it as an unfinished extraction.
        correct: true
        why: >-
          The cap rightly stops a runaway, but the code then saves it as complete. Only `"end_turn"` shows
          that Claude finished.
      - text: >-
          Run the lookups in code before the request, and include their results in the prompt beside the
          document.
        why: >-
          Each lookup depends on the one before, so code cannot know them beforehand. This fits lookups that
          are the same for every document.
    explanation: >-
      `stop_reason` is the signal of completion. An iteration cap is a safety limit, and hitting it should be
      handled as a failure.

  - id: m2-injury-claim-timeline
    task: "1.2"
    scenario: data-extraction
    covers: [1.2-s3]
    question: >-
      An insurer's subagents extract events from the medical, police and repair papers in a claim, each
      working to a stated goal. Their full, cited results go to a subagent that builds one timeline. Some
      timelines have holes that show only once the strands are merged, such as a discharge with no admission.
      The holes differ from claim to claim. When an adjuster asks the relevant subagent about one directly, it
      usually finds the event. What should you add?
    options:
      - text: >-
          Put the earlier subagents' complete output into the prompt of the subagent that assembles the
          record.
        why: >-
          The assembling subagent already gets everything that was extracted. This fixes findings that never
          reach its prompt.
      - text: >-
          Pass each value in a structured form, with its document name and page number in separate fields.
        why: >-
          The results are cited, and the trouble is missing events. Separate metadata fields fix lost
          attribution.
      - text: >-
          Brief each subagent with the goal and quality criteria, instead of a list of steps to follow.
        why: >-
          The subagents already work to goals, and none can see the merged timeline. This fixes briefs that
          are too procedural.
      - text: >-
          Have the coordinator examine the assembled record for gaps and re-delegate targeted requests until
          they are closed.
        correct: true
        why: >-
          The gaps appear only after synthesis, and a pointed question fills them. The coordinator can ask it
          and assemble again.
    explanation: >-
      An iterative refinement loop evaluates the combined result, sends targeted follow-ups and repeats until
      coverage is sufficient.

  - id: m2-motor-claim-costs
    task: "1.2"
    scenario: data-extraction
    covers: [1.2-s1, 1.2-k3]
    question: >-
      An insurer's coordinator sends each motor claim file to four subagents, for medical bills, police
      reports, legal letters and repair invoices. Each receives just the pages of its own kind and reports
      back to the coordinator. The records are complete, and the largest files take ten minutes. Costs are
      well over budget. Seven files in ten hold nothing but a windshield invoice, while the others mix
      documents unpredictably. Which change would help most?
    options:
      - text: >-
          Assign each subagent a distinct set of the documents, and have the coordinator merge what they
          return.
        why: >-
          The pages are already divided by kind. Partitioning helps when subagents duplicate one another's
          work.
      - text: >-
          Send all results and errors through the coordinator, and let it decide what each subagent is given
          next.
        why: >-
          Results already return to the coordinator. Central routing helps when subagents pass work around
          unobserved.
      - text: >-
          Let the coordinator choose the subagents for each file, instead of running the full pipeline every
          time.
        correct: true
        why: >-
          In most files three subagents run with nothing to do. Selecting by the file's contents saves that
          and still serves complex claims.
      - text: >-
          Broaden the coordinator's task decomposition, so that its subtasks cover each kind of material in
          the file.
        why: >-
          The records are complete, and more subtasks would cost more. Broadening helps when a kind of
          material goes unexamined.
    explanation: >-
      A coordinator should assess what each request needs and invoke only those subagents.

  - id: m2-provider-roster-checks
    task: ["2.2", "5.3"]
    scenario: data-extraction
    covers: [2.2-k1, 2.2-s4, 2.2-s3, 5.3-s3]
    question: >-
      A health plan's subagent verifies doctors extracted from rosters, retrying timeouts itself. Two
      incidents occurred. During a day-long registry outage, its tool returned `{"matches": []}`, as it does
      for an unknown license, and 90 valid doctors were marked unlicensed. Another day, access was revoked at
      row 180 of 200. The subagent sent only a permission error marked non-retryable, so the coordinator
      passed all 200 rows to clerks. Which changes address these incidents?
    options:
      - text: >-
          Add `errorCategory` and `isRetryable` to failed results, so that the kinds of failure can be told
          apart.
        why: >-
          The permission error had this metadata, and the outage produced no failed result to label. It fixes
          uniform, generic errors.
      - text: >-
          Set `isError` when the backend cannot be reached, instead of returning the result used for no
          matches.
        correct: true
        why: >-
          The outage looked like a finding about the doctors. Flagging it separates an access failure from a
          valid empty result.
      - text: >-
          Have the subagent retry transient failures locally, and pass up just those that it cannot resolve.
        why: >-
          The subagent already retries, and neither problem was brief. Local recovery fits short timeouts that
          reach the coordinator.
      - text: >-
          Include the partial results and a record of what was attempted when reporting a failure to the
          coordinator.
        correct: true
        why: >-
          The work already done was lost with the error. With it, the coordinator would have passed on only
          the remaining rows.
      - text: >-
          Return a query that ran and matched nothing as a valid empty result, with `isError` left unset.
        why: >-
          An unknown license is already returned that way. This fixes a tool that reports an absence of
          matches as an error.
    explanation: >-
      A failure must be recognizable as one, and its report should preserve whatever was achieved before it.

  - id: m2-statement-agent-tools
    task: "2.1"
    scenario: data-extraction
    covers: [2.1-s2, 2.1-s3, 2.1-k3]
    question: |
      A bank's single extraction agent has the three tools below, all of which it needs, and a system prompt
      that only sets the tone. `handle_doc` extracts, summarizes or verifies according to its free-text
      argument, and often returns the wrong kind of result. The other two read the ledger and the scan archive
      respectively, and the agent confuses them, though its arguments are valid. Which changes address these
      faults?

      ```text
      handle_doc    "Handles a document"
      get_record    "Gets a record"
      fetch_record  "Fetches a record"
      ```
    options:
      - text: >-
          Split the general tool into purpose-specific tools, each with its own input and output contract.
        correct: true
        why: >-
          One tool hides three jobs behind free text. Separate tools make both the request and the result
          definite.
      - text: >-
          Rename the similar tools and rewrite their descriptions to say when each is the one to use.
        correct: true
        why: >-
          Nothing in those two names or descriptions reveals the source. Naming and describing each by its
          source ends the misrouting.
      - text: >-
          Reword the system prompt to remove the keywords that tie certain documents to a particular tool.
        why: >-
          The prompt says nothing about documents or tools. Rewording fits instructions that override good
          descriptions.
      - text: >-
          State the accepted input formats in the tool descriptions, along with a sample of a valid call.
        why: >-
          The arguments are valid, and formats would not reveal which source a tool reads. They fix malformed
          calls.
      - text: >-
          Limit each subagent to the tools of its own role, in place of one shared tool list.
        why: >-
          There is one agent, and it needs all three tools. Scoping fits subagents that misuse tools outside
          their roles.
    explanation: >-
      Match the repair to the fault: split a tool that does several jobs, and rename and redescribe tools that
      look alike.
    today: >-
      (2027-01) Anthropic's docs favor merging closely related operations behind an explicit `action`
      parameter. Both approaches aim at one clear purpose for each tool.
