task: "5.2"
questions:
  - id: q-escalation-calm-demand
    scenario: customer-support
    covers: [5.2-k2, 5.2-s2]
    question: >-
      A customer opens a chat with: "Good morning. I need the delivery address changed on an order. I don't
      wish to do this with an automated assistant, so please transfer me to a member of staff." The agent can
      change an address in under a minute, the wait for staff is eight minutes, and first-contact resolution
      is below target this month. What should the agent do?
    options:
      - text: >-
          Explain that it can make the change at once, and escalate if they ask for staff again.
        why: >-
          Offering first suits a frustrated customer who has not demanded a person. This one plainly has.
      - text: >-
          Check that the order can still be changed, then escalate with a structured handoff of the findings.
        why: >-
          It sounds helpful, but it puts an investigation ahead of an explicit request.
      - text: >-
          Escalate the chat now, with a handoff that notes the address change for the staff.
        correct: true
        why: >-
          An explicit request for a person is honored at once, however simple the task.
      - text: >-
          Change the address, then ask whether they would still like to be transferred.
        why: >-
          That is exactly what the customer declined, done for the sake of a metric.
    explanation: >-
      A request for a human is an escalation trigger by itself. A calm tone, an easy fix and a resolution
      target do not outweigh that.

  - id: q-escalation-pick-from-queue
    scenario: customer-support
    covers: [5.2-k1, 5.2-s4, 5.2-k3]
    question: >-
      You are choosing past cases to use as few-shot examples in the support agent's system prompt, each
      marked "escalate" or "handle". Policy covers returns within 45 days, billing corrections and replacement
      of lost parcels, and the agent has tools for all three. It says nothing about warranties. None of these
      customers asked for a person. Which two cases should be marked "escalate"?
    options:
      - text: >-
          A polite customer is selling a product, and asks for its warranty to be transferred to the buyer.
        correct: true
        why: >-
          This is a policy gap, so either answer from the agent would invent a rule.
      - text: >-
          An angry customer writes in capitals to demand a replacement for a parcel that is confirmed lost.
        why: >-
          Policy and tools cover the replacement. Anger calls for acknowledgment, not a handoff.
      - text: >-
          A customer wants five returns, each within 45 days, and two billing errors settled in one chat.
        why: >-
          The case is long, but each part is within the agent's authority.
      - text: >-
          A customer is owed a billing correction, which the backend still rejects after each remedy open to
          the agent.
        correct: true
        why: >-
          The agent has no way left to make progress, which is a trigger even when policy is clear.
      - text: >-
          A customer wants to return a recent order, and the name given matches three accounts in
          `get_customer`.
        why: >-
          Asking for another identifier will settle this without a human.
    explanation: >-
      Escalate on a request for a person, a policy gap or exception, or a lack of progress. Emotion, length
      and an ambiguity that one question would clear are not escalation triggers.

  - id: q-escalation-angry-but-solvable
    scenario: customer-support
    covers: [5.2-s3, 5.2-k3]
    question: >-
      A verified customer writes: "Absolutely useless. You billed me for express shipping and it took NINE
      DAYS. I am done with this company." The order record confirms the delay, policy grants a refund of the
      $18 shipping fee in such cases, and the agent can issue it. Your sentiment monitor gives the message its
      most negative score. What should the agent do next?
    options:
      - text: >-
          Acknowledge the frustration, and escalate to a human on the strength of the sentiment score.
        why: >-
          Sentiment-based escalation does not track a case's difficulty. This one has a clear remedy that a
          queue would delay.
      - text: >-
          Acknowledge the frustration, and offer to refund the $18 shipping fee now, without escalating.
        correct: true
        why: >-
          The fix is within policy and within reach, and the customer has not asked for a person.
      - text: >-
          Refund the $18 shipping fee, then escalate to a human because the customer threatens to leave.
        why: >-
          With the problem solved and no request for a person, no trigger for a handoff remains.
      - text: >-
          Acknowledge the frustration, and refund the whole order as a policy exception to keep the customer.
        why: >-
          Policy grants the shipping fee. Anger does not give the agent authority to go beyond it.
    explanation: >-
      With a frustrated customer and a solvable problem, acknowledge and offer the fix. Escalate if they then
      insist on a person.

  - id: q-ambiguity-shared-phone
    scenario: customer-support
    covers: [5.2-k4, 5.2-s5]
    question: >-
      Customers identify themselves by phone number. In about one chat in twenty, `get_customer` returns
      several accounts, because households and offices share a line. The agent picks the account with the
      latest order, and last week it canceled a subscription that belonged to a customer's roommate. Staff
      have no spare capacity, and wrong-account actions must stop. How should multiple matches be handled?
    options:
      - text: >-
          Rank the matches by how well their orders fit the request, and use the best.
        why: >-
          A better heuristic is still a guess. Two roommates can hold the same subscription.
      - text: >-
          Have `get_customer` return just the match on the most identifiers, so that no ambiguity arises.
        why: >-
          The guess moves into the tool, where the agent can no longer see that there was any doubt.
      - text: >-
          Treat it as an escalation trigger, and call `escalate_to_human` with the candidates attached.
        why: >-
          It spends scarce staff on a question that the agent could ask just as well.
      - text: >-
          Ask the customer for additional identifiers, and act once they narrow it to one match.
        correct: true
        why: >-
          A second identifier resolves the match with evidence, at the cost of one turn.
    explanation: >-
      Several matches call for clarification. The customer holds the missing fact, so neither a heuristic nor
      a handoff is needed.

  - id: q-escalation-gift-card-cash
    scenario: customer-support
    covers: [5.2-k1, 5.2-s4]
    question: >-
      A verified customer writes: "This is ridiculous. I'll never use this $80 gift card, so just give me the
      cash." The account lookup returned one match. Policy says that gift card balances are not paid out, that
      staff cannot waive this, and that a balance may be transferred to someone else. The `process_refund`
      tool would accept the amount, and the queue for staff is empty. What should the agent do?
    options:
      - text: >-
          Call `escalate_to_human` now, with a structured handoff that sets out the request and what has been
          found.
        why: >-
          Policy settles the case, staff could do no more, and no person was requested. Escalate if policy is
          silent or allows exceptions.
      - text: >-
          Ask the customer for an additional identifier, and take no action on any account until it has been
          given.
        why: >-
          There is one verified match. Ask for more when a lookup returns several.
      - text: >-
          Acknowledge the customer's frustration, and offer to carry out the request now with the agent's own
          tools.
        why: >-
          That the tool would accept it does not make it permitted. This is right for an upset customer whose
          request is within policy.
      - text: >-
          Explain to the customer that policy rules the request out, and offer the alternative that the policy
          provides.
        correct: true
        why: >-
          The rule is explicit and provides an alternative, so the agent can resolve the case itself.
    explanation: >-
      An unwelcome answer is not a policy gap. When policy clearly addresses a request, apply it; escalate if
      the customer then asks for a person.
