task: "1.4"
questions:
  - id: q-enforce-gate-checks-outcome
    scenario: customer-support
    covers: [1.4-s1, 1.4-k1]
    question: >-
      Changing a payout account requires a one-time code. A programmatic prerequisite blocks
      `change_payout_account` until `check_code` has been called in the conversation. A fraud review finds
      several changes that went through after the caller gave a wrong code: `check_code` returned a failure,
      the caller pleaded urgency, and the agent carried on. No such change is acceptable. What should you do?
    options:
      - text: >-
          Add a required `code_verified` argument, and treat the prerequisite as met when it is true.
        why: >-
          Claude fills in that argument, so an agent that has been talked into it can set it to true.
      - text: >-
          Treat the prerequisite as met once `check_code` has returned success for that account.
        correct: true
        why: >-
          The prerequisite was testing for an attempt. Testing the recorded result ties the change to a passed
          check.
      - text: >-
          Use forced tool selection to call `check_code` at the start of each conversation.
        why: >-
          The check was called in these cases. Forcing a call does not make its result binding.
      - text: >-
          Add few-shot examples to the prompt, in which the agent refuses after a failed code.
        why: >-
          They would make the lapse rarer, but the requirement is that it cannot happen.
    explanation: >-
      A programmatic prerequisite is as strong as its condition. Base it on the trusted result of the earlier
      step.

  - id: q-handoff-what-to-send
    scenario: customer-support
    covers: [1.4-k3, 1.4-s3]
    question: >-
      Your agent escalates billing disputes above its refund limit to specialists, who see the ticket but not
      the chat. By then it has usually spent a dozen tool calls on the case. The ticket holds the customer ID
      and "Customer unhappy about billing, please assist", and specialists take ten minutes to reach a
      decision on each. The form has room for two more short fields. Which two would save them most time?
    options:
      - text: >-
          The action that the agent recommends, with the refund amount involved.
        correct: true
        why: >-
          It turns the ticket into a decision that the specialist can approve or amend.
      - text: >-
          The root cause that the agent found for the disputed charge.
        correct: true
        why: >-
          A specialist can confirm a diagnosis much faster than make one.
      - text: >-
          The agent's self-reported confidence, with the escalation trigger that it hit.
        why: >-
          That says why the case was passed on, but not what went wrong or what is owed.
      - text: >-
          The customer's own account of the disputed charge.
        why: >-
          That gives the complaint as it stood before the investigation, which would have to be repeated.
      - text: >-
          The billing lookups that the agent ran, in their order.
        why: >-
          That shows where the agent looked and leaves out what it concluded.
    explanation: >-
      A structured handoff should let someone act without the transcript: who the customer is, what went
      wrong, how much is involved and what to do.

  - id: q-handoff-three-concerns
    scenario: customer-support
    covers: [1.4-s2]
    question: >-
      A verified customer writes that a lamp arrived cracked, a discount code was not applied to the same
      order, and their loyalty points are missing. Each matter can be looked up independently, but the right
      refund for the lamp depends on the discount. Your agent tends to settle the first complaint and overlook
      the others. Which approach best resolves such multi-concern requests at first contact?
    options:
      - text: >-
          Have three parallel subagents each settle one concern in an isolated context, then merge their
          replies into one.
        why: >-
          Merging comes too late. The lamp has been refunded with no knowledge of the discount.
      - text: >-
          Investigate and settle the concerns in the order raised, confirming each with the customer before
          starting the next.
        why: >-
          The lamp is refunded before the discount is looked at, and the customer sits through three rounds.
      - text: >-
          Investigate the concerns in parallel on shared context, then settle them together in one unified
          resolution.
        correct: true
        why: >-
          No item is dropped, the lookups overlap in time, and one answer can set the refund with the discount
          in view.
      - text: >-
          Look up the order once, then offer a unified resolution: one goodwill credit sized to cover the
          three concerns.
        why: >-
          It is one reply, but the sum is a guess and nobody has found out what happened to the points.
    explanation: >-
      Separate the concerns, investigate them concurrently with the same context, and combine the outcomes
      into one resolution.

  - id: q-enforce-guidance-suffices
    scenario: customer-support
    covers: [1.4-k1, 1.4-k2]
    question: >-
      Your support lead would like the agent to offer a troubleshooting tip before it starts a return, where a
      tip makes sense. It does for a speaker that won't pair, but not for a shirt in the wrong size. The agent
      has never been told this. Skipping a tip breaks no policy and costs little. Refunds are already
      protected by an identity gate. How should you add the behavior?
    options:
      - text: >-
          Add a programmatic prerequisite, so that a return is refused until a troubleshooting tip is fetched.
        why: >-
          The step would become compulsory even for the shirt, to prevent a miss that hardly matters.
      - text: >-
          Use forced tool selection to call the troubleshooting tool whenever a return is mentioned.
        why: >-
          That also applies the step where it makes no sense, since a mention says nothing about the fault.
      - text: >-
          Train a routing classifier to send fixable returns to a separate troubleshooting agent.
        why: >-
          It is a lot of machinery for something that a few lines of guidance have not yet been tried on.
      - text: >-
          Add prompt-based guidance that describes when a tip helps, with an example of each kind of case.
        correct: true
        why: >-
          This is a low-stakes judgment call, and the agent has not yet been asked to make it.
    explanation: >-
      Match the mechanism to the cost of a miss. Programmatic enforcement is for rules that must hold, and
      prompt-based guidance for preferences that need judgment.

  - id: q-enforce-gate-per-invoice
    scenario: data-extraction
    covers: [1.4-s1]
    question: >-
      An agent extracts invoices and posts them to a ledger, handling about forty in each session. A
      prerequisite gate refuses `post_entry` until `validate_totals` has passed, which it records in one flag
      for the session. An audit finds that the first invoice of each session was always validated, but some
      later ones were posted with no check at all. Which change closes the gap?
    options:
      - text: >-
          Expire the prerequisite's flag after two minutes, so that the agent has to keep validating.
        why: >-
          Any invoice posted within those two minutes still rides on another's pass.
      - text: >-
          Use a `PostToolUse` hook to remind the agent, after each posting, to validate the next invoice.
        why: >-
          The flag stays set, so later invoices are protected by prompt-based guidance alone.
      - text: >-
          Track the prerequisite for each extracted invoice, and check it when that one is posted.
        correct: true
        why: >-
          The prerequisite belongs to the invoice, so one invoice's pass can no longer unlock another's
          posting.
      - text: >-
          Replace the gate with a strict JSON schema on the input of `post_entry`.
        why: >-
          A schema checks the shape of an entry. It cannot tell whether the totals add up.
    explanation: >-
      A gate must track its prerequisite for the very thing being acted on. State that is too broad lets one
      success authorize everything after it.

  - id: q-enforce-unexplained-refusal
    scenario: ci
    covers: [1.4-s1, 1.4-k1]
    question: >-
      A CI agent fixes lint errors and pushes the result. A prerequisite gate rightly refuses `push_branch`
      unless the tests have passed since the last edit, and answers with the single word "Denied". No untested
      code gets through. But in the runs where it is refused, the agent retries the push a few times, then
      reports that it lacks repository access. What is the best fix?
    options:
      - text: >-
          Have the refusal name the prerequisite step that has yet to be completed in the run.
        correct: true
        why: >-
          Claude learns what is missing at the moment it matters, and can run the tests and push again.
      - text: >-
          Have the refusal carry `isRetryable: false`, so that the push is not attempted again.
        why: >-
          The retries stop, but the agent gives up without learning that a test run would open the gate.
      - text: >-
          Have the prerequisite accept a test pass from any point in the same run.
        why: >-
          Refusals get rarer because edits made after that pass now go through untested.
      - text: >-
          Replace the programmatic enforcement with prompt-based guidance, which Claude can read.
        why: >-
          Claude would know the rule, but nothing would hold it. The gate can explain itself and stay in
          place.
    explanation: >-
      A gate should block the call and name the missing step, so that the agent can recover without the rule
      being weakened.

  - id: q-enforce-goodwill-drafts
    scenario: customer-support
    covers: [1.4-k1, 1.4-k2]
    question: >-
      An agent drafts goodwill offers, which wait in a queue until a staff member edits and sends them. The
      support lead would like it to look at the loyalty tier before the order history, and to keep offers near
      $25. Experienced staff often depart from both habits, with good results. The agent's prompt mentions
      neither, and last week it drafted an offer of $90. How should the two be introduced?
    options:
      - text: >-
          Enforce the order of steps with a programmatic prerequisite, and leave the amount to prompt-based
          guidance.
        why: >-
          The order is a habit with good exceptions. A prerequisite would fit a step that must come first,
          such as verifying identity.
      - text: >-
          Enforce the amount with a tool call interception hook, and leave the order of steps to prompt-based
          guidance.
        why: >-
          Money is mentioned, but a draft moves none. A hook would fit if the agent's call paid out and the
          amount were a firm limit.
      - text: >-
          Enforce the order of steps with a programmatic prerequisite, and the amount with a tool call
          interception hook.
        why: >-
          Both gates would block good exceptions. They would be right if one lapse in either could cost money.
      - text: >-
          Leave both the order of steps and the amount to prompt-based guidance, backed by a few worked
          examples.
        correct: true
        why: >-
          A person approves each offer, and both habits have exceptions, so a non-zero failure rate does no
          harm.
    explanation: >-
      Ask what one miss would cost, not whether money is mentioned. Programmatic enforcement is for rules that
      must hold.
