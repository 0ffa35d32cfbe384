task: "5.3"
questions:
  - id: q-propagation-no-recalls-found
    scenario: research
    covers: [5.3-k2, 5.3-s2]
    question: >-
      A subagent checks a regulator's database for product recalls. It reports `status: "failed"` whenever it
      has no records to return. The coordinator reruns each failed check three times, and reports then say
      that recall history "could not be verified". Logs show that nine in ten of these queries completed
      normally, for products that have never been recalled; the rest hit real outages. How should the subagent
      report the two cases?
    options:
      - text: >-
          Report a query with no matches as a valid empty result, and report an outage the same way once local
          recovery fails.
        why: >-
          That cures nine cases in ten and turns a lasting outage into a false "never recalled".
      - text: >-
          Report a query with no matches as a non-retryable error, and report an outage the same way once
          local recovery fails.
        why: >-
          The coordinator's reruns stop, but it still cannot tell a clean record from a check that never ran.
      - text: >-
          Report a query with no matches as a valid empty result, and report an outage as an access failure
          that may be retried.
        correct: true
        why: >-
          The coordinator can then state that no recalls are on record, and save its retries for checks that
          never ran.
      - text: >-
          Report a query with no matches as a non-retryable error, and report an outage as an access failure
          that may be retried.
        why: >-
          The wasted reruns stop, but a clean record still arrives as a failure and is written up as
          unverified.
    explanation: >-
      A valid empty result is a finding; an access failure is an open question. One status for both forces the
      coordinator to mishandle one of them.

  - id: q-propagation-review-false-all-clear
    scenario: ci
    covers: [5.3-k4, 5.3-s4, 5.3-s1]
    question: >-
      An advisory pull request review runs subagents for logic, tests and dependency licenses. When the
      license registry is down, sometimes for hours, that subagent's wrapper catches the error and returns an
      empty findings list, and the bot posts "No issues found". A forbidden license was merged that way.
      Developers still want the other findings promptly during an outage. Which two changes should you make?
    options:
      - text: >-
          Terminate the whole review with a structured error when any one subagent fails.
        why: >-
          It is honest, but it throws away the logic and test findings that developers want.
      - text: >-
          Have the subagent return structured error context, listing the packages left unchecked.
        correct: true
        why: >-
          The coordinator can then tell a check that never ran from one that found nothing.
      - text: >-
          Have the subagent use local recovery, retrying with backoff until the registry answers.
        why: >-
          An outage can last for hours, and the other findings would wait for it.
      - text: >-
          Add a standing annotation to each comment, warning that automated checks can miss things.
        why: >-
          A standing disclaimer reads the same on good days and bad, so nobody learns that licenses went
          unchecked.
      - text: >-
          Add coverage annotations to each comment, saying which checks ran and which have gaps.
        correct: true
        why: >-
          Developers get the available findings and know that licenses still need attention.
    explanation: >-
      Neither hide a failure nor let it sink the whole run. Report it to the coordinator, proceed with what
      succeeded, and annotate the coverage.

  - id: q-propagation-coordinator-flooded
    scenario: research
    covers: [5.3-s3]
    question: >-
      Your search subagents send a structured error to the coordinator whenever a request yields no articles.
      A typical run produces about forty, so users wait longer at their screens and the coordinator's context
      fills up. Each subagent works on one assigned source and writes its own queries. You are rewriting the
      subagents' instructions to cut this traffic. Which event should still go straight to the coordinator as
      an error?
    options:
      - text: >-
          The source drops the connection a minute into a large download.
        why: >-
          This is likely to clear on a second attempt, so the subagent should retry before it reports
          anything.
      - text: >-
          The source answers with a notice of a day's routine maintenance.
        correct: true
        why: >-
          The fault is temporary, but no local retry will succeed while the user waits. The coordinator has to
          reroute or accept a gap.
      - text: >-
          The source rejects a query as having an invalid date filter.
        why: >-
          The subagent wrote the query, so it can correct the filter and send it again.
      - text: >-
          The source finds nothing on the topic from the past five years.
        why: >-
          The search succeeded. The coordinator should get that as a valid empty result, not as an error.
    explanation: >-
      Use local recovery for whatever a subagent can resolve. Pass up the rest, with the attempts made and any
      partial results.

  - id: q-propagation-lost-partial-work
    scenario: research
    covers: [5.3-k1, 5.3-s1, 5.3-k3]
    question: >-
      A document subagent is given 60 permit applications from a city archive. After it has analyzed 47, the
      archive shuts down for a week of maintenance. The subagent returns the failure type, the request that
      failed, and the address of an official mirror. The coordinator switches to the mirror, correctly, but
      has all 60 analyzed again and misses its deadline. Which addition to the failure report would have
      helped most?
    options:
      - text: >-
          An `isRetryable` flag, saying whether the failed request is worth repeating unchanged.
        why: >-
          The coordinator did not waste time on retries. It moved straight to the mirror.
      - text: >-
          A ranked list of further alternatives to the mirror, with the expected speed of each.
        why: >-
          It already had a working alternative. The time went on repeating finished work.
      - text: >-
          The archive's full error response, with the headers and a timestamp.
        why: >-
          More diagnostics would explain the outage but would recover none of the analyses.
      - text: >-
          The partial results completed so far, with a list of the applications left.
        correct: true
        why: >-
          With the partial results in hand, the coordinator would have delegated just the last 13.
    explanation: >-
      Structured error context has four parts: failure type, what was attempted, partial results and
      alternatives. This one lacked the partial results.
