questions:
  - question: >-
      It is summer in Canada and winter in Chile. What makes the difference?
    options:
      - text: The tilt of the Earth's axis.
        correct: true
        why: The half that leans toward the Sun gets longer days and steeper light.
      - text: The Earth's distance from the Sun.
        why: That is the same for both countries on any one day.
      - text: The Earth's spin on its own axis.
        why: That makes day and night.
    explanation: Seasons are opposite in the two hemispheres.
