task: "1.5"
questions:
  - id: q-hook-mixed-units
    scenario: customer-support
    covers: [1.5-s1, 1.5-k1]
    question: >-
      Your agent reads from three vendors' MCP servers, which you cannot modify. One gives amounts in cents,
      one in dollars and one as formatted text, and each has its own numeric status codes. The system prompt
      explains the conventions, yet the agent now and then quotes a $45 charge as $4,500 or calls a pending
      payment settled. What is the most reliable fix?
    options:
      - text: >-
          Normalize the arguments to one format in a `PreToolUse` hook on the three servers.
        why: >-
          The inconsistency is in what comes back, and that does not exist yet when this hook runs.
      - text: >-
          Normalize the results to one format in a `PostToolUse` hook on the three servers.
        correct: true
        why: >-
          Code applies each server's mapping before Claude reads the result, so nothing is left to misread.
      - text: >-
          Provide a data normalization tool for the agent to call on each result that it receives.
        why: >-
          Claude has to remember to call it, and will skip it when a raw value looks plausible.
      - text: >-
          Add few-shot examples of each server's conversions to the system prompt.
        why: >-
          Examples may cut the error rate, but they leave a mechanical conversion to the model.
    explanation: >-
      When tool outputs differ in known, mechanical ways, do the data normalization in a hook. Code is
      deterministic, and the model's own conversions are probabilistic.

  - id: q-hook-redact-result
    scenario: data-extraction
    covers: [1.5-k1, 1.5-k3]
    question: >-
      An extraction agent fetches claim forms through a vendor's MCP tool, which takes a form ID and returns
      the full text. The forms contain Social Security numbers in a fixed pattern. The extraction has no use
      for them, and a new privacy rule says that they must not reach the model at all. The rest of each form
      is still needed. Which design complies?
    options:
      - text: >-
          Mask the numbers in a `PreToolUse` hook on the fetch tool.
        why: >-
          At that point there is just a form ID. The text has not been fetched.
      - text: >-
          Mask the numbers in the extracted JSON, with a deterministic filter.
        why: >-
          That protects later systems, but the model has already read them.
      - text: >-
          Have a subagent mask the numbers in an isolated context before extraction.
        why: >-
          A subagent is a model too, so the numbers reach one anyway.
      - text: >-
          Mask the numbers in a `PostToolUse` hook on the fetch tool.
        correct: true
        why: >-
          The hook replaces the result after the fetch and before the model is given it.
    explanation: >-
      To control what the model reads from a tool, transform the result in `PostToolUse`. Here the fetch is
      harmless and the exposure comes afterward.
    today: >-
      (2027-01) By default, a hook that throws or returns invalid output does not stop the run, so the masking
      code has to handle its own failures.

  - id: q-hook-fee-waiver-limit
    scenario: customer-support
    covers: [1.5-s2, 1.5-k2, 1.5-s3]
    question: >-
      Your agent may waive cancellation fees of up to $120. Larger waivers are often justified, but each needs
      a manager's approval before it takes effect. The limit is in the system prompt, and last month nine
      larger waivers went through anyway. Small waivers must stay automatic, and customers who ask for a large
      one must still get a decision. Which two measures should you combine?
    options:
      - text: >-
          Check the amount in a tool call interception hook, and block the large waivers.
        correct: true
        why: >-
          The amount is checked in code while the waiver can still be stopped, and small ones pass untouched.
      - text: >-
          Check the amount in a `PostToolUse` hook, and flag the large waivers for a manager.
        why: >-
          By then the waiver has taken effect, and approval had to come first.
      - text: >-
          Lower the amount to $120 in a tool call interception hook, and let the call go ahead.
        why: >-
          The limit holds, but the customer gets a partial waiver that nobody chose and no manager sees the
          request.
      - text: >-
          Redirect requests above the limit into the human escalation workflow.
        correct: true
        why: >-
          The request reaches someone who can approve it, so the block is not a dead end.
      - text: >-
          Require a `manager_approved` argument as a prerequisite on calls above the limit.
        why: >-
          Claude fills in that argument, so it is the agent's word and no proof of approval.
    explanation: >-
      Enforce a threshold by intercepting the outgoing call, and pair the block with a route that can still
      resolve the case.
    today: >-
      (2027-01) The SDK event for tool call interception is `PreToolUse`. By default, a hook that throws or
      returns invalid output lets the call go ahead; `onFailure: 'block'` changes that.

  - id: q-hook-which-rule-needs-code
    scenario: ci
    covers: [1.5-s3, 1.5-k3]
    question: >-
      You are building a security review agent on the Agent SDK, and have four requirements for the comments
      that its `post_comment` tool publishes. All four are in the system prompt, and the agent follows each
      about 98% of the time. The repository is public, and maintainers can correct a comment after it appears.
      Which requirement is the best candidate for deterministic enforcement by a hook on that tool?
    options:
      - text: >-
          Comments must leave out strings in the format of the company's API keys.
        correct: true
        why: >-
          A published secret cannot be recalled by editing the comment, and a pattern check on the outgoing
          call can stop it.
      - text: >-
          Comments must open with a severity label taken from the approved list.
        why: >-
          Code could check this, but a missing label does no lasting harm and is easily added.
      - text: >-
          Comments must not overstate how easily an attacker could exploit a flaw.
        why: >-
          This is a judgment that a coded rule handles badly, and a lapse can be corrected.
      - text: >-
          Comments must point out any code change that weakens an authentication check.
        why: >-
          It matters, but a hook on posting does not fire for a comment that was never written.
    explanation: >-
      A hook suits a rule that code can test on the call and whose single violation is unacceptable. Being
      important, or being easy to check, is not enough alone.
    today: >-
      (2027-01) By default, a hook that throws or returns invalid output lets the action go ahead. `onFailure:
      'block'` changes that.

  - id: q-hook-unguarded-tool
    scenario: code-generation
    covers: [1.5-k2, 1.5-s3]
    question: >-
      Files under `vendor/` must not be changed by your coding agent, which has Read, Grep, Glob, Edit and
      Write. A `PreToolUse` hook matched to Edit denies any path in that folder. After one such denial, the
      agent replaced a vendored file with Write. It still has to read that folder, and to create and edit
      files elsewhere. What should you do?
    options:
      - text: >-
          Match the `PreToolUse` hook to both Edit and Write, with the same check on the path.
        correct: true
        why: >-
          Those are its two ways to change a file, so the rule then holds and other work is unaffected.
      - text: >-
          Add prompt-based guidance to the denial message, saying that Write is off limits there too.
        why: >-
          It is a useful hint, but Write would be guarded by an instruction alone.
      - text: >-
          Add a `PostToolUse` hook matched to Write, with the same check on the path.
        why: >-
          The vendored file has been replaced by the time that hook runs.
      - text: >-
          Match the `PreToolUse` hook to all five tools, with the same check on the path.
        why: >-
          This also stops the reads that the agent needs.
    explanation: >-
      A hook's guarantee extends to the calls that it matches. Cover each tool that can break the rule, and no
      more.
    today: >-
      (2027-01) By default, a hook that throws or returns invalid output lets the action go ahead. `onFailure:
      'block'` changes that.

  - id: q-hook-shared-serializer
    scenario: customer-support
    covers: [1.5-s1, 1.5-k1]
    question: >-
      Your agent uses a vendor's MCP server, which has nine tools and gains more each quarter. Two customers
      were given wrong delivery dates, both after calls to `lookup_order`, the most used tool. In each trace
      the agent sent a valid ISO 8601 date range and got back a value such as `1798761600`. The vendor says
      that one serializer, which it will not change, writes the server's responses. Which hook should you add?
    options:
      - text: >-
          A `PreToolUse` hook matched to `lookup_order` alone, which inspects each outgoing call before the
          tool runs.
        why: >-
          The arguments were valid, and the timestamp does not exist yet. This would fit a rule about what
          that one tool may be asked.
      - text: >-
          A `PreToolUse` hook matched to all of the server's tools, which inspects each outgoing call before
          the tool runs.
        why: >-
          It has the right reach but sees no results. It would fit a rule that each outgoing call must obey.
      - text: >-
          A `PostToolUse` hook matched to `lookup_order` alone, which transforms each result before the model
          reads it.
        why: >-
          It cures the two complaints and leaves the same format in the other tools. It would fit a quirk of
          that tool alone.
      - text: >-
          A `PostToolUse` hook matched to all of the server's tools, which transforms each result before the
          model reads it.
        correct: true
        why: >-
          The fault is in the results, and a shared serializer puts it in each tool, including those still to
          come.
    explanation: >-
      For data normalization, the direction of the data decides the hook's event, and the source of the fault
      decides which tools it matches.

  - id: q-hook-coupon-oversight
    scenario: customer-support
    covers: [1.5-k2, 1.5-k3]
    question: >-
      Policy lets your agent give a verified customer a coupon of up to $40 at its own discretion. Supervisors
      are studying how coupons above $25 are used. They asked the agent to note each one, found that its notes
      missed some, and now require a complete record. You add a tool call interception hook. It catches a $35
      coupon for an angry customer whom `get_customer` has verified. What should it do?
    options:
      - text: >-
          Block the call, and direct the agent to `escalate_to_human` with a structured handoff that describes
          the case.
        why: >-
          The coupon is within the agent's authority, and anger is no escalation trigger. This would be right
          above $40.
      - text: >-
          Block the call, and tell the agent which prerequisite step it has to complete before it tries again.
        why: >-
          Verification has been done, so no step is missing. This would be right for an unverified customer.
      - text: >-
          Block the call, and give the agent a customer-friendly explanation of the rule, marked as not
          retryable.
        why: >-
          No rule forbids this coupon. This would be right for one that nobody may grant.
      - text: >-
          Let the call go ahead, and write its arguments to an audit log that a supervisor reads afterward.
        correct: true
        why: >-
          The call complies with policy. What has to be guaranteed is the record, and a hook writes it each
          time.
    explanation: >-
      A hook makes deterministic whatever it does. Identify what must be guaranteed, and block only the calls
      that break a rule.
