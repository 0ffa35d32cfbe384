task: "5.6"
questions:
  - id: q-provenance-digest-step
    scenario: research
    covers: [5.6-k1, 5.6-k2, 5.6-s1]
    question: >-
      Your search and analysis subagents return each claim with a URL and an excerpt, and spot checks find
      these accurate. To save space, the coordinator rewrites them as a prose digest with a list of URLs at
      the end, and passes that on for synthesis. The final reports state the facts correctly but often cite
      the wrong source for them. Which change best fixes the citations?
    options:
      - text: >-
          Have the report writer check provenance, by confirming that each claim is followed by a URL from the
          list.
        why: >-
          The writer has no record of which URL supports which fact, so it would guess more often.
      - text: >-
          Have the coordinator shorten each finding separately, keeping its claim, URL and excerpt together as
          one record.
        correct: true
        why: >-
          The link between claim and source survives the one step that was destroying it, and later agents can
          carry it forward.
      - text: >-
          Have a last step rebuild the claim-source mappings, by searching the web for a URL to fit each
          claim.
        why: >-
          It rebuilds, at a cost and unreliably, links that the pipeline already had.
      - text: >-
          Have the coordinator keep the prose digest, and add a title, author and publication date to each
          listed URL.
        why: >-
          A richer bibliography still does not say which claim came from which entry.
    explanation: >-
      Provenance is lost where findings are compressed without their claim-source mappings. Keep the mapping
      as structure through each step.
    today: >-
      (2026-09) The citations API links claims to documents that Claude reads directly. Handoffs between
      agents still need your own mapping.

  - id: q-provenance-two-floor-areas
    scenario: data-extraction
    covers: [5.6-s3, 5.6-k3]
    question: >-
      A subagent extracts 25 fields from a property file for a coordinator, which can also query the land
      registry before the valuation summary is written. In one file, a surveyor's report gives the floor area
      as 412 square meters and an architect's certificate, dated the same week, gives 447. Both are credible,
      and the other fields are clear. What should the subagent return?
    options:
      - text: >-
          The clear fields, plus the surveyor's figure with a lowered field-level confidence.
        why: >-
          A low score signals doubt but hides the rival value and where it came from.
      - text: >-
          The clear fields, plus a null floor area with an annotation that it was unclear.
        why: >-
          Null suits a value that is absent. Here it discards two well-sourced figures.
      - text: >-
          A structured error describing the conflict, with the other fields held until it is settled.
        why: >-
          One disputed value need not hold up 24 sound ones.
      - text: >-
          The clear fields, plus both areas with their sources, annotated as conflicting.
        correct: true
        why: >-
          The work is complete, and the coordinator has what it needs to reconcile the figures.
    explanation: >-
      An analyzing agent finishes its task and annotates the conflict. How to reconcile it is the
      coordinator's decision, made before synthesis.

  - id: q-provenance-false-disputes
    scenario: research
    covers: [5.6-k4, 5.6-s4]
    question: >-
      A report on broadband says that sources "sharply disagree" about rural fiber coverage, citing 22%, 38%
      and 51%. You open the sources and find that all three quote the same regulator's annual survey, from
      different years. The subagents return each finding as a claim, a URL and a one-line excerpt. Readers
      want to see how markets develop, and real disputes must still be shown. What should you change?
    options:
      - text: >-
          Restrict the search subagent to sources published in the last twelve months.
        why: >-
          Readers lose the trend, and a new article can still quote an old survey.
      - text: >-
          Tell synthesis to treat differing figures from one origin as temporal differences.
        why: >-
          Without dates it must guess the order, and it would explain away real disputes too.
      - text: >-
          Require each finding to state the date when its data was collected.
        correct: true
        why: >-
          Synthesis can then present a series as a trend, and flag figures that differ for the same period.
      - text: >-
          Have each claim-source mapping carry a score for the credibility of its source.
        why: >-
          All three figures are equally credible. What separates them is time.
    explanation: >-
      Without dates, temporal differences look like contradictions. Make publication or collection dates part
      of the subagents' structured output.

  - id: q-provenance-flattened-certainty
    scenario: research
    covers: [5.6-s2]
    question: >-
      A report on shift patterns says "research shows" both that night work disrupts sleep, which a dozen
      large studies support, and that four-day schedules cut errors, which one small pilot calls "tentative"
      and another study disputes. Synthesis received all of this detail, and the citations are correct. A
      client took both claims as settled. Clients do want to hear about emerging evidence. How should the
      report change?
    options:
      - text: >-
          Separate the well-established findings from the contested ones, keeping the sources' own terms.
        correct: true
        why: >-
          Established and contested claims are told apart, "tentative" survives, and the emerging evidence
          stays in.
      - text: >-
          Keep the well-established findings that have three or more sources, and hold back the others.
        why: >-
          It avoids overstatement by removing the emerging evidence that clients asked for.
      - text: >-
          Group the findings by subject, under a general caveat that some are still contested.
        why: >-
          A blanket caveat does not say which claims are weak, and it casts doubt on the well-supported one.
      - text: >-
          Label each finding with the synthesis agent's self-reported confidence, as a percentage.
        why: >-
          An uncalibrated number looks precise, yet hides the dispute and the size of the pilot.
    explanation: >-
      A report should carry its sources' level of certainty. Give contested findings their own section, with
      the original characterization and methodological context.

  - id: q-provenance-two-section-forms
    scenario: research
    covers: [5.6-s5]
    question: >-
      Your report writer turns everything into bullet points, and readers find two sections hard to use. The
      vendor section gives revenue, margin and growth for six companies, each figure from an audited filing.
      The regulation section draws on a dozen dated news stories about one proposed rule: how a lawsuit led to
      its withdrawal, and why that provoked a stricter draft. The sources agree throughout. How should the
      sections be presented?
    options:
      - text: >-
          Present the vendor section as a table, and the regulation section as prose that cites sources as it
          goes.
        correct: true
        why: >-
          Like figures for six companies are compared best in columns, and a chain of causes reads best as
          narrative.
      - text: >-
          Present the vendor section as prose that cites sources as it goes, and the regulation section as a
          table.
        why: >-
          Prose buries eighteen figures, and a table loses why one event led to the next. This suits the
          opposite contents.
      - text: >-
          Present the vendor section as a structured list of findings, and the regulation section as prose
          with citations.
        why: >-
          The prose is right, but a list makes the figures hard to compare. It would suit separate technical
          findings on each vendor.
      - text: >-
          Present the vendor section as a table, and the regulation section as a structured list of cited
          findings.
        why: >-
          The table is right, but a list breaks up the story. It would suit a set of separate technical
          requirements.
    explanation: >-
      Synthesis should fit the form to the content: tables for financial data, prose for news, and structured
      lists for technical findings.
