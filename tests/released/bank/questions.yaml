task: "1.5"
questions:
  - id: ceiling
    scenario: customer-support
    tags: [ccar-f::mock::1]
    question: |
      What stops a large credit?
    options:
      - text: A hook that refuses the call.
        correct: true
        why: It runs first.
      - text: A line in the prompt.
        why: It can be missed.
    explanation: Rules belong in code.
    today: (2026-10) Hooks can also ask.
  - front: What is the capital of Peru?
    back: Lima  # checked
  - {front: Two lines, back: "one\ntwo", reverse: true}
  - front: A hook runs {{c1::before}} the tool.
  - question: Which is even?
    code: print(4)
    answer: "4"
    distractors: ["3", "5"]
