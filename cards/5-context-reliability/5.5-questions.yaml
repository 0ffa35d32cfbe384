task: "5.5"
questions:
  - id: q-calibration-freight-average
    scenario: data-extraction
    covers: [5.5-k1, 5.5-k4, 5.5-s2]
    question: >-
      Staff check every record that your pipeline extracts from freight paperwork. Across 30,000 checked
      records, 98.6% of high-confidence fields were correct, against a target of 98%. Typed invoices make up
      most of the volume; the rest are packing lists and dangerous-goods declarations, where an error is
      costly. The operations lead wants to stop checking high-confidence fields next week. What should you do
      first?
    options:
      - text: >-
          Check another 30,000 records, to confirm that the aggregate accuracy is stable.
        why: >-
          A more precise average is still an average, and still dominated by invoices.
      - text: >-
          Break the existing accuracy figures down by document type and by field.
        correct: true
        why: >-
          This shows whether a small, costly segment is failing behind the total, using data you already have.
      - text: >-
          Raise the field-level confidence threshold until the aggregate accuracy passes 99.5%.
        why: >-
          The total can rise while one document type stays confidently wrong.
      - text: >-
          Drop the checks for a trial month and track downstream complaints.
        why: >-
          That tests the risky documents in production, and counts just the errors that someone notices.
    explanation: >-
      Aggregate accuracy can meet the target while a segment falls far short. Validate each document type and
      field before reducing review.

  - id: q-sampling-unwatched-stream
    scenario: data-extraction
    covers: [5.5-k2, 5.5-s1]
    question: >-
      Your pipeline auto-accepts high-confidence extractions from utility bills and sends the rest to
      reviewers. Its thresholds were validated at launch. A small supplier later redesigned its bill, and for
      two months the previous meter reading was extracted as the current one, with high confidence. You have
      200 spare checks a week to catch the next such problem, whatever form it takes. How should you spend
      them?
    options:
      - text: >-
          On the accepted bills with the lowest field-level confidence in the week's whole volume.
        why: >-
          That probes borderline cases. A new error made with high confidence can sit far above the threshold.
      - text: >-
          On simple random sampling of the accepted bills in the week's whole volume.
        why: >-
          It looks in the right place, but large suppliers would dominate and a small one could go unseen for
          weeks.
      - text: >-
          On stratified random sampling of the accepted bills, with a quota for each supplier.
        correct: true
        why: >-
          Stratifying gives small suppliers regular checks, in the very stream that nobody else looks at.
      - text: >-
          On the accepted bills with the lowest field-level confidence, stratified by supplier.
        why: >-
          Each supplier is seen, but the choice still trusts the scores, and the last error came with high
          ones.
    explanation: >-
      Ongoing stratified random sampling of high-confidence output measures its error rate and reveals error
      patterns that did not exist at launch.

  - id: q-human-review-contradictory-claims
    scenario: data-extraction
    covers: [5.5-s4]
    question: >-
      Reviewers can examine about 12% of the insurance claim forms you process. Fields with low calibrated
      confidence are routed to them and take up 8%. An audit finds that most remaining errors come from forms
      that contradict themselves, such as two different incident dates. Claude copies one value with high
      confidence, although it does set `conflict_detected`, on 3% of forms. What is the best use of the spare
      capacity?
    options:
      - text: >-
          Raise the field-level confidence threshold until the review queue reaches 12%.
        why: >-
          These errors carry high scores, so a slightly higher threshold mostly adds sound forms.
      - text: >-
          Review the forms with the largest claim amounts until the queue is full.
        why: >-
          Amount shows what an error would cost, but the audit has already shown where the errors are.
      - text: >-
          Extract the `conflict_detected` forms a second time, and review those whose results differ.
        why: >-
          Claude can copy the same date twice. Agreement between runs does not settle which date is true.
      - text: >-
          Route the `conflict_detected` forms to human review, regardless of their confidence.
        correct: true
        why: >-
          The flag marks where the errors are concentrated, and the extra 3% fits the capacity.
    explanation: >-
      Route on two signals: low confidence, and a source that is ambiguous or contradictory. A confident
      reading of a conflicting document still needs a person.

  - id: q-calibration-review-findings
    scenario: ci
    covers: [5.5-k3, 5.5-s3]
    question: >-
      Your review bot scores its confidence in each finding. You plan to post high scorers directly and send
      the rest to an engineer for triage; in each category, posted findings must be at least 90% valid. On a
      labeled validation set of 1,500 findings, resource-leak reports meet that bar from a score of 0.7
      upward. Concurrency reports reach just 60% even at the top scores. Triage time is limited. Which
      findings should be posted directly?
    options:
      - text: >-
          Leak findings from 0.7 upward, and none of the concurrency findings.
        correct: true
        why: >-
          Each route rests on measured validity, and triage goes to the findings whose scores do not clear the
          bar.
      - text: >-
          Leak findings from 0.7 upward, and concurrency findings from 0.95.
        why: >-
          A stricter cutoff helps only if validity rises to the bar, and the top concurrency scores reach just
          60%.
      - text: >-
          Both kinds, from the score at which their aggregate accuracy reaches 90%.
        why: >-
          The pooled figure lets accurate leak findings mask concurrency findings that are wrong four times in
          ten.
      - text: >-
          Neither kind, as self-reported confidence is unfit to base routing on.
        why: >-
          That is true of raw scores. These have been checked against labels, and the leak scores proved
          dependable.
    explanation: >-
      Set review thresholds from labeled data, segment by segment. The same score can mean very different
      accuracy in different categories.
