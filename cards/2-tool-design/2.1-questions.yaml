task: "2.1"
questions:
  - id: q-tool-desc-charge-keyword
    scenario: customer-support
    covers: [2.1-k4, 2.1-s4]
    question: >-
      A support agent has `explain_invoice` and `open_dispute`. Both descriptions give formats, sample
      requests and a clear boundary, and for months selection was accurate. Since a release that changed the
      agent's configuration but neither tool's definition, "What is this charge for?" opens a dispute, while
      "What is this line on my bill?" still gets an explanation. What should you check first?
    options:
      - text: >-
          The two tool descriptions, for an overlap that causes misrouting of billing requests.
        why: >-
          They are unchanged, and they kept the tools apart for months.
      - text: >-
          The `tool_choice` setting, for forced tool selection of the dispute tool.
        why: >-
          A forced tool would be called for both wordings, and one of them still works.
      - text: >-
          The system prompt, for a keyword-sensitive instruction about disputes.
        correct: true
        why: >-
          The tools did not change and one word decides the outcome. That points to a keyword-sensitive
          instruction.
      - text: >-
          The tool list, for a new order that puts the dispute tool first.
        why: >-
          Position is no dependable priority, and it would not explain why a single word decides the outcome.
    explanation: >-
      Wording in the system prompt can override good descriptions. When misrouting follows a particular word,
      look for that word in the instructions.

  - id: q-tool-desc-vendor-lookup
    scenario: data-extraction
    covers: [2.1-k2, 2.1-s1]
    question: >-
      An invoice extractor calls `match_vendor`, described as "Matches a vendor", at the right moments. Two
      faults remain. A call with the printed tax number `DE 555-010-234` finds nothing, although that vendor
      is on file as `DE555010234`. And when a company has several branches, the tool returns them in no
      particular order and Claude books the invoice to the first. Which two additions to the tool description
      address these faults?
    options:
      - text: >-
          A boundary: when to prefer it to the similar tool that looks up the addresses of branches.
        why: >-
          Boundaries cure misrouting, and this tool is already chosen correctly.
      - text: >-
          An input format: tax numbers are passed without spaces or hyphens, as a sample shows.
        correct: true
        why: >-
          Claude copies the printed form because nothing tells it that the tool wants another.
      - text: >-
          Example queries: the kinds of invoice that should lead to a lookup by tax number.
        why: >-
          The calls already happen at the right moments. What goes wrong is the argument and the reading of
          the result.
      - text: >-
          An edge case: several matches are unranked, so the branch must be picked by its address.
        correct: true
        why: >-
          This is an edge case that Claude cannot infer. Unexplained, a list looks like a ranking.
      - text: >-
          A retry rule: how many times to repeat a call that has found no vendor on file.
        why: >-
          The same wrongly formed number finds nothing however often it is sent.
    explanation: >-
      A description guides how a tool is used as well as whether it is chosen. Match the addition to the
      fault: input formats for bad arguments, edge cases for misread results.

  - id: q-tool-desc-repo-helper
    scenario: developer-productivity
    covers: [2.1-s3]
    question: >-
      An engineering assistant has one MCP tool, `repo_helper`, whose sole argument is a free-text `request`.
      Its backend guesses whether to list a package's dependencies, name a file's owners or draft release
      notes, and each job needs different details. Calls often omit one of those details or trigger the wrong
      job, and the script that consumes the results cannot predict their shape. Which redesign fits best?
    options:
      - text: >-
          Rename it `repo_insights`, and list the three jobs and their inputs in its tool description.
        why: >-
          Claude already finds the tool. The backend would still be guessing the job from free text.
      - text: >-
          Put few-shot examples of `request` phrasings for each job in the system prompt.
        why: >-
          Better phrasing may lower the miss rate, but nothing would require the details or define the output.
      - text: >-
          Add a `PostToolUse` hook that normalizes its results into one defined output format.
        why: >-
          That tidies the output after the wrong job has run, or has run without the details it needed.
      - text: >-
          Split it into three purpose-specific tools, each with defined inputs and outputs.
        correct: true
        why: >-
          Choosing a tool then states the job, its schema asks for the right details, and its result has a
          known shape.
    explanation: >-
      A catch-all tool hides several contracts behind one vague input. Split unrelated jobs into tools that
      each have their own.
    today: >-
      (2026-10) Anthropic's docs favor merging closely related operations behind an explicit `action`
      parameter. Both approaches aim at one clear purpose for each tool.

  - id: q-tool-desc-old-tool-overclaims
    scenario: customer-support
    covers: [2.1-k3, 2.1-s1]
    question: >-
      You add `file_warranty_claim` to a support agent, with a thorough description that covers faults
      appearing after the 45-day return period. Many such cases still go to `start_return`, which was written
      a year ago and is described as "Use for any problem with a delivered product". The system prompt
      mentions neither returns nor warranties. Faults within 45 days should remain returns. What is the most
      effective change?
    options:
      - text: >-
          Add example queries about faults after day 45 to the tool description of `file_warranty_claim`.
        why: >-
          That description is already thorough, and the old one would go on claiming the same requests.
      - text: >-
          Narrow the tool description of `start_return`, and have it name the new tool for other cases.
        correct: true
        why: >-
          The old description still claims the new tool's cases. Limiting it to the return period removes the
          overlap.
      - text: >-
          Counter the misrouting in the system prompt, by saying that "broken" or "faulty" signals a warranty
          claim.
        why: >-
          The boundary is the date, not the vocabulary. This would misroute faults reported within 45 days.
      - text: >-
          Put `file_warranty_claim` first in the tool list, and mention 45 days in its name.
        why: >-
          The new tool's scope is already clear, and position is no dependable priority. The old tool still
          claims any problem.
    explanation: >-
      A boundary has two sides. When you add a tool, revise the neighbors whose descriptions now overlap with
      it.

  - id: q-tool-desc-two-repairs
    scenario: data-extraction
    covers: [2.1-s2, 2.1-s3, 2.1-k3]
    question: >-
      An invoice agent has two troublesome tools. `check_record` takes eleven parameters and reports whether
      an invoice is a duplicate. Claude often calls it when it needs `validate_totals`, whose description is
      precise. `process_file` takes one parameter, a free-text instruction, and is called at the right
      moments. It may return a table, a translation or a redacted copy, and often returns the wrong one. Which
      pair of repairs fits?
    options:
      - text: >-
          Rename `check_record` and rewrite its description, and split `process_file` into purpose-specific
          tools with defined contracts.
        correct: true
        why: >-
          The first has one job and is confused with a neighbor. The second hides three jobs behind one input.
      - text: >-
          Split `check_record` into purpose-specific tools with defined contracts, and rename `process_file`
          and rewrite its description.
        why: >-
          Eleven parameters do not make several jobs, and one parameter does not make one. This fits the
          opposite symptoms.
      - text: >-
          Rename both `check_record` and `process_file`, and rewrite each description to set the tool apart
          from its neighbors.
        why: >-
          That cures the misrouting, but the second tool would still guess its job from free text. It suits
          two single-purpose tools.
      - text: >-
          Split both `check_record` and `process_file` into purpose-specific tools, each with its own input
          and output contract.
        why: >-
          The first tool has a single job, so there is nothing to split. This suits two catch-all tools.
    explanation: >-
      Rename and redescribe a tool that is mistaken for another. Split a tool that does several things.
    today: >-
      (2026-10) Anthropic's docs favor merging closely related operations behind an explicit `action`
      parameter. Both approaches aim at one clear purpose for each tool.
