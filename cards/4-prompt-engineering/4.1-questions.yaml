task: "4.1"
questions:
  - id: q-criteria-ignored-review-bot
    scenario: ci
    covers: [4.1-k3, 4.1-s2]
    question: >-
      Your pull request reviewer posts in three categories. Spot checks find its secret-leak and logic
      findings right about nine times in ten, and its localization findings right about once in six.
      Localization makes up most of the volume. Last week a developer resolved a whole review unread and
      merged a live API key that it had flagged. Which two actions best restore the reviewer's usefulness?
    options:
      - text: >-
          Temporarily disable the localization category, and keep posting the other two.
        correct: true
        why: >-
          Most of the noise goes at once, and what remains is worth reading.
      - text: >-
          Tell the reviewer to be conservative about false positives in localization.
        why: >-
          A request for caution does not define a valid finding, so the ones that remain would be no more
          accurate.
      - text: >-
          Require a written reply to each finding, at any severity, before a merge.
        why: >-
          Developers would pay for the reviewer's mistakes, and its findings would be no more accurate.
      - text: >-
          Rewrite the localization prompt around explicit criteria for what to report.
        correct: true
        why: >-
          This repairs the cause, so that the category can come back.
      - text: >-
          Print the self-reported confidence beside each localization finding.
        why: >-
          The noise is still posted, now with an uncalibrated number that developers must interpret.
    explanation: >-
      One category full of false positives undermines developer trust in the accurate ones. Disable it for
      now, and use the pause to give it explicit criteria.

  - id: q-criteria-severity-drift
    scenario: code-generation
    covers: [4.1-s3]
    question: >-
      Your team's `/precheck` command has Claude Code label each problem in a diff as blocker, major or minor.
      The problems it finds are real, but an unclosed file handle was a blocker on Monday and minor on
      Wednesday, in near-identical code. The command's prompt lists the three labels and says to "use good
      judgment". Developers fix blockers first, so the labels matter. What should you change?
    options:
      - text: >-
          Replace the three severity labels with an explicit numeric score from 1 to 10.
        why: >-
          A finer scale with no anchors gives the same inconsistency more room.
      - text: >-
          Constrain the severity label with an enum in a JSON output schema.
        why: >-
          The labels are already valid. An enum cannot say which one a leaked handle deserves.
      - text: >-
          Ask Claude to rate each problem's severity against the rest of the diff.
        why: >-
          The label would then depend on whatever else changed, so one defect would still get different
          ratings.
      - text: >-
          Give each severity label explicit criteria and a concrete code example.
        correct: true
        why: >-
          A definition and a concrete case give each run the same yardstick.
    explanation: >-
      Consistent classification needs a fixed meaning for each level, anchored in example code.

  - id: q-criteria-unusual-lease-clauses
    scenario: data-extraction
    covers: [4.1-k2, 4.1-k1]
    question: >-
      A lease extractor fills a list of "unusual clauses" for paralegals to read. They rejected 60% of its
      entries, so an engineer added "include a clause only if you are certain it is unusual". The list is now
      half as long, and paralegals still reject about 60%. The rejected entries are quoted correctly but are
      routine for this firm. What best explains the result?
    options:
      - text: >-
          The self-reported confidence needs an explicit threshold, such as 90%, before it can act as a
          filter.
        why: >-
          It did filter: the list halved. A number would cut along the same line, which is unrelated to what
          the firm wants.
      - text: >-
          The leases are so long that clauses on their inner pages are lost in the middle.
        why: >-
          That would show up as omissions. These clauses were found and quoted correctly.
      - text: >-
          The prompt has no explicit criteria for which kinds of clause the firm cares about.
        correct: true
        why: >-
          Claude is applying its own idea of unusual, and being surer of that idea brings it no closer to the
          firm's.
      - text: >-
          The list is a required field, which pushes Claude to hallucinate its entries.
        why: >-
          Required fields can cause fabrication, but these clauses really are in the leases.
    explanation: >-
      Less volume at the same rejection rate means that good and bad entries were dropped alike. State the
      categories to include and to leave out.

  - id: q-criteria-house-query-builder
    scenario: ci
    covers: [4.1-s1]
    question: >-
      An automated review's injection findings are well regarded and have caught several real holes this
      quarter. About one in ten is a false positive, and those share a cause: they flag strings passed to
      `SafeQuery`, an in-house builder that binds its parameters itself. Developers still read and act on the
      category, but have asked you to stop the repeat. What is the best response?
    options:
      - text: >-
          Temporarily disable the category, to protect developer trust while its prompt is repaired.
        why: >-
          A pause suits a category that is mostly noise. This one is trusted and is catching real holes.
      - text: >-
          Add an explicit criterion telling the reviewer to skip values that go through `SafeQuery`.
        correct: true
        why: >-
          One known local pattern causes the errors, so one skip rule removes them and keeps the coverage.
      - text: >-
          Tell the reviewer to be conservative, and to skip an injection finding if it has any doubt.
        why: >-
          Real holes would be dropped too, and Claude may have no doubt about a builder it misunderstands.
      - text: >-
          Filter out injection findings as false positives in files that import `SafeQuery`.
        why: >-
          A file can use the builder in one place and concatenate raw SQL in another, so real holes would be
          hidden.
    explanation: >-
      Review criteria should name the local patterns to skip. Switching a category off is for noise bad enough
      to damage trust.

  - id: q-criteria-weak-study-wording
    scenario: research
    covers: [4.1-k1]
    question: >-
      The document analysis subagent is told to "flag studies with weak evidence". It flags nearly any paper
      that has a limitations section, so the final reports hedge on findings that the editors consider solid.
      The editors agree with one another about which studies are weak, mostly on grounds of design and size.
      Which replacement instruction should make the flags most precise?
    options:
      - text: >-
          "Flag a study if a careful expert would object to its design or its size."
        why: >-
          This swaps one undefined standard for another. Claude must still imagine where the expert draws the
          line.
      - text: >-
          "Flag a study if you are at least 85% sure that its evidence is weak."
        why: >-
          The number looks exact, but it measures confidence in a word that is still undefined.
      - text: >-
          "Flag a study if it has no comparison group or fewer than 50 subjects."
        correct: true
        why: >-
          Both conditions can be checked in the paper, and they reflect the grounds that the editors use.
      - text: >-
          "Flag a study if its authors list three or more limitations or caveats."
        why: >-
          It can be checked, but it measures the authors' candor, which is what misleads the subagent now.
    explanation: >-
      Explicit criteria are ones that two readers could apply to the same source and agree on. They must also
      track what their users care about.

  - id: q-criteria-missing-timeouts
    scenario: ci
    covers: [4.1-s1, 4.1-k1]
    question: >-
      Your review prompt says to report injection, authorization bypasses and leaked secrets, and to skip
      formatting and naming. A noisy category on code comments was disabled last month. Since then, two
      outages have come from network calls that had no timeout. Replaying those pull requests yields no
      finding at any severity, although Claude explains the danger at once when asked about the calls. Which
      change will catch the next one?
    options:
      - text: >-
          Add an entry to the explicit criteria for what to report, naming the construct and the harm it does.
        correct: true
        why: >-
          Claude can see the defect, but the list of what to report leaves it out.
      - text: >-
          Narrow an entry in the explicit criteria for what to skip, so that it covers just the harmless case.
        why: >-
          Neither skip entry touches timeouts. This would be the fix if a broad exclusion were hiding real
          defects.
      - text: >-
          Revise the severity definitions, adding a concrete code example on each side of the line between two
          levels.
        why: >-
          No finding was made, so none was mislabeled. This would be the fix if it had been reported as minor.
      - text: >-
          Turn the disabled category back on, and watch its false positive rate and developers' dismissals for
          a while.
        why: >-
          That category concerned comments, so the timing is a coincidence. Restore it once its own prompt is
          repaired.
    explanation: >-
      Explicit criteria cut false positives by closing the list of what counts. When a real kind of defect
      falls outside it, add that kind by name.
