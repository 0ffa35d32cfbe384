task: "2.2"
questions:
  - id: q-tool-error-address-locked
    scenario: customer-support
    covers: [2.2-s2, 2.2-k4]
    question: >-
      Company policy forbids changing a delivery address once the courier has the parcel. When a customer asks
      too late, `change_address` returns `isError: true` with the text "ERR_STATE_7". The agent repeats the
      call several times, then tells the customer that the system is down and to try tomorrow. Which two
      changes to the tool's response would fix this behavior?
    options:
      - text: >-
          Add `isRetryable: false` to the error's structured metadata.
        correct: true
        why: >-
          The agent stops repeating a call that policy will refuse each time.
      - text: >-
          Add `isRetryable: true` and a delay before the next attempt.
        why: >-
          A delay suits a transient fault. Waiting will not take the parcel back from the courier.
      - text: >-
          Set `errorCategory` to validation, naming the new address.
        why: >-
          The address is fine. The agent would ask the customer to correct it and be refused again.
      - text: >-
          Clear `isError` and return the order record as it stands.
        why: >-
          The refusal would look like a success, and the agent might confirm a change that never happened.
      - text: >-
          Replace the code with a customer-friendly statement of the rule.
        correct: true
        why: >-
          The agent can pass the true reason on to the customer instead of inventing an outage.
    explanation: >-
      A business-rule error has two jobs: stop the retries, and give the agent something accurate to say.

  - id: q-tool-error-archive-blips
    scenario: research
    covers: [2.2-s3]
    question: >-
      A document subagent is assigned 30 court filings from an archive. On its first pass, 26 load, three time
      out, and one is refused because your account does not cover that court. Timeouts at this archive usually
      clear within seconds. The coordinator is busy with several other subagents, and it alone can approve the
      use of another source. What should the subagent do next?
    options:
      - text: >-
          Retry the three timeouts locally, then return its partial results with a report of what failed and
          was tried.
        correct: true
        why: >-
          The timeouts are settled where they happened. The refusal goes to the agent that can act on it, with
          no work lost.
      - text: >-
          Retry the four failures locally as transient, with growing delays, then return its results once the
          set is whole.
        why: >-
          Waiting does not grant access, so the run stalls while the coordinator knows nothing.
      - text: >-
          Return its partial results with a structured error response for each of the four, then wait for
          instructions.
        why: >-
          The coordinator would spend turns on three faults that clear by themselves in seconds.
      - text: >-
          Retry the three timeouts locally, then return a structured permission error in place of its results.
        why: >-
          The refusal is reported, but the filings that did load are thrown away and must be fetched again.
    explanation: >-
      Use local recovery for transient faults. Pass up only what remains, with the partial results and what
      was tried.

  - id: q-tool-error-currency-code
    scenario: data-extraction
    covers: [2.2-k2, 2.2-s1, 2.2-k1]
    question: >-
      While extracting expense receipts, Claude calls `convert_amount`, which needs a three-letter currency
      code. Now and then it passes the wording on the receipt, such as "Swiss francs". The tool replies
      "Conversion failed", and Claude leaves the converted total blank even though the receipt has all that it
      needs. You want Claude to recover within the same run. What should the tool return in this case?
    options:
      - text: >-
          A transient error that invites another attempt after a short pause.
        why: >-
          Time changes nothing here. The same argument would be rejected again.
      - text: >-
          A business error saying that the currency cannot be converted.
        why: >-
          The currency is supported. Claude would accept the refusal as final and leave the field blank.
      - text: >-
          A validation error that names the field and the form it expects.
        correct: true
        why: >-
          Claude learns that its own argument was at fault and can call again with `CHF`.
      - text: >-
          A valid empty result, with a null amount and `isError` left unset.
        why: >-
          Malformed input is not an empty result. This hides a fault that Claude could have corrected.
    explanation: >-
      In a structured error response, `errorCategory` should point to the recovery. Bad input calls for a
      corrected call, so say what was wrong with it.

  - id: q-tool-error-no-open-claims
    scenario: customer-support
    covers: [2.2-s4, 2.2-k1]
    question: >-
      You are writing `list_open_claims`, an MCP tool that takes an eight-digit customer number. A support
      agent calls it before opening a damage claim, so as to avoid a duplicate. In testing, four calls get no
      rows from the backend, each for a different reason, and you have to decide how the tool reports them.
      Which call should return a valid empty result, without setting `isError`?
    options:
      - text: >-
          The query reached its time limit without having found a claim.
        why: >-
          The search did not finish, so an open claim may exist. This is a transient error.
      - text: >-
          The number had seven digits, so it matched no customer's claims.
        why: >-
          Malformed input is a validation error. The real customer's claims have not been checked.
      - text: >-
          The customer's region is hidden from the agent's service account.
        why: >-
          The tool could not look, which is a permission error. An empty list could lead to a duplicate.
      - text: >-
          The customer has three claims on file, each of them now closed.
        correct: true
        why: >-
          The query ran and nothing matched. "No open claims" is a true answer on which the agent can act.
    explanation: >-
      A query that ran and found nothing has succeeded. Report that valid empty result differently from an
      access failure, where the query could not run.

  - id: q-tool-error-read-only-token
    scenario: ci
    covers: [2.2-k2, 2.2-k4, 2.2-s1]
    question: >-
      A review agent posts findings through a `post_comment` MCP tool. On pull requests from forks, the job's
      token is read-only by design, so the code host rejects the post. The tool labels any rejection by the
      host as transient and retryable, and the agent keeps trying until the job times out. The agent could
      write its findings to the job summary instead. How should the tool report this rejection?
    options:
      - text: >-
          As a transient error with `isRetryable: true` and a longer wait between the attempts.
        why: >-
          The rejection is by design, so no wait is long enough.
      - text: >-
          As a permission error with `isRetryable: false` that names the missing access.
        correct: true
        why: >-
          The token will not change during the job. Knowing that, the agent can stop and use the summary.
      - text: >-
          As a validation error with `isRetryable: false` that quotes the rejected comment.
        why: >-
          This blames the input, so the agent would rewrite a good comment and post again.
      - text: >-
          As a valid empty result without `isError`, so that the job is able to finish.
        why: >-
          The agent would believe that its findings were posted, and nobody would see them.
    explanation: >-
      Classify a failure by its cause, not by where it came from. Missing access is a permission error, and
      repeating the call cannot cure it.

  - id: q-tool-error-one-message
    scenario: research
    covers: [2.2-k3, 2.2-s1]
    question: >-
      A research subagent's `get_article` tool fails for three reasons: publisher timeouts, mistyped
      identifiers, and journals outside your subscription. Each time it returns `isError: true` and "Unable to
      retrieve article". Traces show the subagent giving up on articles that would have loaded a moment later,
      and asking five times for ones that it can never have. Which change would most improve its recovery?
    options:
      - text: >-
          Return a structured error response that gives an `errorCategory` and an `isRetryable` flag.
        correct: true
        why: >-
          The three causes need three different responses, and only the tool knows which one occurred.
      - text: >-
          List the transient, validation and permission causes, with their remedies, in the tool description.
        why: >-
          The subagent would know the remedies but still could not tell which cause it was facing.
      - text: >-
          Treat each failure as transient, and make three attempts in the tool before returning the message.
        why: >-
          That helps with timeouts, wastes calls on the other two causes, and still leaves a typo uncorrected.
      - text: >-
          Return a structured error response that gives the identifier and a count of the attempts.
        why: >-
          The subagent already knows what it asked for and how often. It still cannot tell whether to ask
          again.
    explanation: >-
      The error flag says that a call failed. The agent also needs to know how it failed before it can choose
      a recovery.

  - id: q-tool-error-subsidiary-ledger
    scenario: data-extraction
    covers: [2.2-k2, 2.2-s1]
    question: >-
      An extraction agent files invoices through your `post_invoice` MCP tool. For one subsidiary, the ledger
      answers with HTTP 400 and "Rejected by policy, try later". This has happened on each attempt for a
      month. When a clerk in that subsidiary submits the identical payload under her own login, at any hour,
      it is accepted, and finance confirms that these invoices ought to be posted. How should the tool report
      the rejection?
    options:
      - text: >-
          As a transient error with `isRetryable: true`, so that the agent repeats the same call after a
          pause.
        why: >-
          A month of failures is no passing fault, whatever the message says. This would fit a timeout or a
          brief outage.
      - text: >-
          As a validation error that names the faulty argument, so that the agent corrects it and calls again.
        why: >-
          The identical payload is accepted from someone else, so the arguments are sound. This would fit a
          malformed field.
      - text: >-
          As a business error with `isRetryable: false`, so that the agent explains the rule to the person
          asking.
        why: >-
          The word "policy" misleads: the posting is allowed. A business error fits an action that the rules
          forbid whoever asks.
      - text: >-
          As a permission error with `isRetryable: false`, so that the agent passes the job to someone with
          access.
        correct: true
        why: >-
          The outcome depends on who is calling, so the way forward is a caller who has the access.
    explanation: >-
      Set `errorCategory` by what would make the call succeed, not by the backend's wording: time, other
      input, nothing, or another caller.
