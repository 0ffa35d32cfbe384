task: "4.5"
questions:
  - id: q-batch-permit-interval
    scenario: data-extraction
    covers: [4.5-s2, 4.5-k1]
    question: >-
      Permit applications arrive around the clock, and your SLA says that each must be in the client's
      database within 40 hours of arrival. You extract them with the Message Batches API. After a batch ends,
      validation and loading take up to 5 hours. Batches have so far finished in about 2 hours. Operations
      wants as few submissions as possible while still meeting the SLA in the worst case. Which schedule fits?
    options:
      - text: >-
          One batch every 16 hours.
        why: >-
          This leaves out validation and loading: 16 + 24 + 5 is 45 hours.
      - text: >-
          One batch every 24 hours.
        why: >-
          It works while batches finish quickly, but the worst case is 24 + 24 + 5, or 53 hours.
      - text: >-
          One batch every 10 hours.
        correct: true
        why: >-
          The worst case is 10 + 24 + 5, or 39 hours, which is inside the limit.
      - text: >-
          One batch every 5 hours.
        why: >-
          It meets the SLA at 34 hours, but with twice as many submissions as a schedule that also does.
    explanation: >-
      Subtract the full 24-hour window and your own processing from the deadline. What remains, here 11 hours,
      is the longest that a document may wait to be submitted.
    today: >-
      (2027-01) The 24 hours are an expiry, not a promise of a result. A request that is still unprocessed
      then comes back as `expired` and has to be sent again.

  - id: q-batch-two-failure-kinds
    scenario: data-extraction
    covers: [4.5-s3, 4.5-k4]
    question: >-
      A batch of 18,000 inspection reports has ended. Most succeeded and pass validation. Of the rest, 140
      failed because the report exceeded the context limit, and 60 hit a temporary server error. Each
      request's `custom_id` is its report number. The client needs findings from every page of every report,
      there is no rush, and cost matters. What should the next batch contain?
    options:
      - text: >-
          The 140 alone, each of them given a higher `max_tokens`.
        why: >-
          The inputs would still be too long, and the other 60 get no result unless you resubmit them.
      - text: >-
          All 18,000 reports, divided into parts of a uniform safe size.
        why: >-
          It would work, but pays again for 17,800 good results.
      - text: >-
          The 200 failures, with the 140 given a higher `max_tokens`.
        why: >-
          That setting allows a longer answer. It makes no room for a longer input.
      - text: >-
          The 200 failures, with the 140 divided into smaller parts.
        correct: true
        why: >-
          Just the failures are resent. The long ones now fit, and the other 60 need no change.
    explanation: >-
      Use `custom_id` to pick out the failures, and fix whatever would make them fail again before you
      resubmit.

  - id: q-batch-test-writer-stops
    scenario: ci
    covers: [4.5-k3]
    question: >-
      A weekly job writes tests for untested modules, and nobody needs them for several days. It used to let
      Claude call your `read_file` tool to open each module and its fixtures, whose paths follow a fixed
      convention. After you moved it to the Message Batches API, every result is a `read_file` call with no
      tests. You want to keep the discount and finish in one batch. What should you do?
    options:
      - text: >-
          Put each module and its fixtures in the request.
        correct: true
        why: >-
          The files are known in advance, so each request can be answered in a single turn.
      - text: >-
          Poll the batch, and post each file's contents under its `custom_id` while it runs.
        why: >-
          A batch request cannot take a tool result midway. It has already ended at the call.
      - text: >-
          Raise `max_tokens`, so that multi-turn tool calling has room to finish.
        why: >-
          The response stopped to await a result, not for lack of tokens.
      - text: >-
          Set `tool_choice` to `"any"` so that the reads are carried out.
        why: >-
          That demands a tool call. It does not execute one or return its result.
    explanation: >-
      A batch request does not support multi-turn tool calling. Supply the inputs up front, or keep work that
      needs a real loop synchronous.
    today: >-
      (2027-01) This still holds for tools that you run. Server tools, such as web search, do loop inside a
      batch request.

  - id: q-batch-archive-first-step
    scenario: research
    covers: [4.5-s4]
    question: >-
      Your research system is to index 90,000 archived policy papers from dozens of institutions, using a
      newly written prompt that extracts claims and sources. A validator flags unusable extractions. On
      similar archives, first drafts of a prompt have failed on about a third of the papers, for reasons that
      differed by publisher. The index is due in three weeks. Which plan is likely to complete it at the
      lowest cost?
    options:
      - text: >-
          Submit the whole archive as a batch, then refine the prompt and resubmit just the failures by
          `custom_id`.
        why: >-
          That is how to recover from a batch, but here it means paying twice for some 30,000 papers.
      - text: >-
          Refine the prompt on 200 papers drawn at random, using the synchronous API, then submit the rest as
          a batch.
        correct: true
        why: >-
          A few rounds on 200 papers cost little even at full price, and they expose the common faults before
          the big run.
      - text: >-
          Refine the prompt on the archive's first 200 papers, using discounted batches, then submit the rest
          as a batch.
        why: >-
          The saving on the trial is tiny. The first 200 need not span the publishers, so faults can survive
          into the big run.
      - text: >-
          Submit the whole archive as a batch, then resubmit the failures by `custom_id` with their validation
          errors attached.
        why: >-
          Feedback can repair each failure, but a third of the archive is paid for again, with longer
          requests.
    explanation: >-
      Refine on a representative sample before a large batch. First-pass success decides both the cost and the
      number of rounds.

  - id: q-batch-support-workload
    scenario: customer-support
    covers: [4.5-k2, 4.5-s1]
    question: >-
      Your support platform runs four Claude workloads through synchronous calls, and you have been asked to
      cut costs without breaking any commitment to customers or staff. Each workload handles thousands of
      items a day, and each item takes a single request with no tool calls. Which workload should move to the
      Message Batches API?
    options:
      - text: >-
          Drafting replies to overnight emails, which are promised within six hours.
        why: >-
          Nobody is watching the screen, but a firm six-hour promise is shorter than the processing window.
      - text: >-
          Summarizing a chat for the human agent who is about to take it over.
        why: >-
          The agent and the customer are both waiting for it.
      - text: >-
          Grading last week's closed conversations for a monthly coaching report.
        correct: true
        why: >-
          Nothing is blocked, and a day's delay does no harm.
      - text: >-
          Screening each refund request before the customer sees a confirmation.
        why: >-
          It runs behind the scenes, but it blocks a step that the customer is waiting on.
    explanation: >-
      Batch the latency-tolerant work, which can wait the full 24 hours, and keep blocking work synchronous.
      Running in the background or at night is not enough if a shorter deadline applies.
    today: >-
      (2027-01) The 24 hours are an expiry, not a promise of a result. A request that is still unprocessed
      then comes back as `expired` and has to be sent again.

  - id: q-batch-shuffled-summaries
    scenario: developer-productivity
    covers: [4.5-k4]
    question: >-
      A script uses the Message Batches API to write an overview of each of 3,000 legacy modules. It reads the
      results in a loop and saves the nth result beside the nth module submitted. Every request succeeded, and
      each overview is a coherent account of some module, but many are saved beside the wrong one. What is the
      right fix?
    options:
      - text: >-
          Sort the results by their message `id` before pairing them up.
        why: >-
          The API assigns those IDs, and they say nothing about the order of submission.
      - text: >-
          Sort the modules by path before submitting, so that their order is deterministic.
        why: >-
          The order of submission is already known. It is the results that need not follow it.
      - text: >-
          Tell Claude in each request to disregard the other modules in the batch.
        why: >-
          Requests share no context. The overviews are fine; the pairing is wrong.
      - text: >-
          Give every module its own `custom_id` and look the results up by that.
        correct: true
        why: >-
          The value comes back with its result, whatever the order.
    explanation: >-
      Batch results may arrive in any order. Correlate them by `custom_id`, never by position.

  - id: q-batch-thursday-deadline
    scenario: data-extraction
    covers: [4.5-s1, 4.5-s3, 4.5-k1]
    question: >-
      At 9:00 on Monday you are ready to extract 40,000 contracts with a tuned prompt. A trial suggests that
      about 5% will fail and need to be split into chunks, which takes two hours once the failures are known.
      Chunked contracts all succeeded in the trial. The client calls the job urgent, and its SLA sets a firm
      deadline of noon on Thursday. You want the lowest cost that allows for full processing windows. Which
      plan fits?
    options:
      - text: >-
          Use the Message Batches API for the first pass, and resubmit the failures in a second batch.
        correct: true
        why: >-
          Two full windows and the repair take 50 of the 75 hours available, so both rounds can have the
          discount.
      - text: >-
          Use the Message Batches API for the first pass, and resubmit the failures through the synchronous
          API.
        why: >-
          It pays full price for the failures with time to spare. It would be right with a deadline of Tuesday
          evening.
      - text: >-
          Use the synchronous API for the first pass, and resubmit the failures through the Message Batches
          API.
        why: >-
          It pays full price for the bulk and still waits on a batch, which is the worst of both.
      - text: >-
          Use the synchronous API for the first pass, and resubmit the failures in the same way as they occur.
        why: >-
          It doubles the cost for speed that the SLA does not need. It would be right with under 24 hours
          available.
    explanation: >-
      Work is latency-tolerant if its deadline leaves room for the window. Allow 24 hours for each round,
      resubmissions included.
    today: >-
      (2027-01) The 24 hours are an expiry, not a promise of a result. A request that is still unprocessed
      then comes back as `expired` and has to be sent again.
