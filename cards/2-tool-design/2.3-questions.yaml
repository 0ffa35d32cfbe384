task: "2.3"
questions:
  - id: q-tool-scope-overloaded-support
    scenario: customer-support
    covers: [2.3-k1, 2.3-s1]
    question: >-
      A support agent has grown to 35 tools across billing, delivery, accounts, loyalty and several smaller
      areas, and wrong picks have risen with each addition. The descriptions have been reviewed and are
      distinct. When you replay failed cases with just the five or so tools of the relevant area, the agent
      nearly always picks correctly. The product still needs all 35 capabilities. Which design responds best
      to this evidence?
    options:
      - text: >-
          Scope each area's tools to an MCP server of its own, with all the servers on the same agent.
        why: >-
          Tools from connected servers are pooled, so the agent would still choose among 35.
      - text: >-
          Extend each tool description with more example queries, edge cases and boundaries.
        why: >-
          The same descriptions work well in a smaller set, so they are not the cause.
      - text: >-
          Delegate to a subagent for each area, with scoped tool access to that area's tools.
        correct: true
        why: >-
          This reproduces the condition that worked in the replay, and keeps each capability available.
      - text: >-
          Set `tool_choice` to `"any"` so that the agent commits to a tool.
        why: >-
          The agent already calls tools. Requiring a call does not improve which one it picks.
    explanation: >-
      When selection is good in a small set and poor in a large one, reduce the number of tools that each
      agent has to weigh.
    today: >-
      (2026-10) Anthropic's docs put the decline at about 30 to 50 tools, and also suggest tool search, which
      loads definitions on demand.

  - id: q-tool-choice-locale-first
    scenario: data-extraction
    covers: [2.3-s4, 2.3-k4]
    question: >-
      A contract pipeline gives Claude `detect_locale`, `parse_dates` and `parse_amounts`. For each contract,
      its script calls the Messages API, runs the tools requested, saves their results and moves on. Claude
      used to call the parsers but guess the locale, misreading values such as 03/04, so a developer forced
      `detect_locale` through `tool_choice`. Each response now stops with `"tool_use"` and locales are right,
      but no dates or amounts are parsed. What best explains this?
    options:
      - text: >-
          The parsers need a further turn, which the script does not request.
        correct: true
        why: >-
          The forced response is spent on detection. Send its result back with `tool_choice` set to `"auto"`,
          and Claude can call the parsers.
      - text: >-
          The parsers' tool descriptions do not say that they follow detection.
        why: >-
          Claude chose the parsers readily until the forcing began, and no description can override that
          setting.
      - text: >-
          The parsers are missing from the sequence given in `tool_choice`.
        why: >-
          A forced choice names one tool. It cannot hold a sequence.
      - text: >-
          The parsers' calls are cut off by the limit on the response's length.
        why: >-
          A truncated response would stop with `"max_tokens"`, and these stop with `"tool_use"`.
    explanation: >-
      Forced tool selection governs one request. Use it for the step that must come first, and handle the rest
      in follow-up turns.
    today: >-
      (2027-01) Some of the newest models reject `"any"` and forced tool selection with HTTP 400, as does
      manual extended thinking. The advice there is `"auto"` with strict tools, or structured outputs.

  - id: q-tool-scope-writer-strays
    scenario: research
    covers: [2.3-k2, 2.3-s1]
    question: >-
      The four subagents of a research system were set up with one shared list of eight tools. The report
      writer is meant to turn an approved synthesis into prose, and that synthesis contains all the material
      it needs. Yet in about one run in six it opens the news archive and adds quotations that nobody has
      analyzed. Its prompt already tells it to use the supplied material alone. What should you do?
    options:
      - text: >-
          Replace the writer's archive access with a narrow cross-role tool for looking up quotations.
        why: >-
          A narrow cross-role tool suits a frequent, legitimate need. Here it would keep supplying unanalyzed
          material.
      - text: >-
          Strengthen the prompt-based guidance, repeating the restriction at the end of its prompt.
        why: >-
          An instruction is already failing, and a firmer one leaves the unneeded tool within reach.
      - text: >-
          Add an independent review instance that strips unapproved quotations from the report.
        why: >-
          This adds a stage to undo a mistake that a configuration change would prevent.
      - text: >-
          Apply scoped tool access, cutting the writer's list down to the tools that it writes with.
        correct: true
        why: >-
          The writer has no need to retrieve anything, and it cannot call a tool that it does not hold.
    explanation: >-
      Agents tend to use what they are given. Scope each subagent's tools to its role.

  - id: q-tool-scope-raw-sql
    scenario: developer-productivity
    covers: [2.3-s2]
    question: >-
      A subagent that generates model classes has a `run_sql` tool with read-only access to a staging
      database, so that it can look up column names and types. Those change daily. Traces show it also
      sampling customer rows and running slow joins out of curiosity. It needs table definitions on nearly
      every task, and it must not see row data. Which change fits best?
    options:
      - text: >-
          Rewrite the tool description of `run_sql` to say that its purpose is schema lookups.
        why: >-
          A description steers use but does not limit it, and seeing row data is ruled out altogether.
      - text: >-
          Replace `run_sql` with a constrained tool that takes a table name and returns its columns.
        correct: true
        why: >-
          The legitimate lookup stays, and the interface offers no way to ask for rows.
      - text: >-
          Remove `run_sql`, and paste the current table definitions into the subagent's system prompt.
        why: >-
          The rows are safe, but a pasted copy would be out of date within a day.
      - text: >-
          Keep `run_sql`, and constrain its queries with a short timeout and a ten-row cap.
        why: >-
          This curbs the slow joins, yet ten customer rows are still row data.
    explanation: >-
      When a general tool is needed for one narrow purpose, replace it with a constrained tool that can serve
      only that purpose.

  - id: q-tool-choice-triage-prose
    scenario: ci
    covers: [2.3-s5, 2.3-k4]
    question: >-
      When a build does not pass, a pipeline step makes one Messages API request with three tools:
      `rerun_job`, `open_bug` and `notify_author`. The script that follows crashes unless it gets a call, so
      `tool_choice` is `"any"`. Real failures are handled well. But for builds that were canceled on purpose,
      which should be left alone, Claude reruns the job or opens a bug. You cannot alter the script's need for
      a call. What should you change?
    options:
      - text: >-
          Use forced tool selection of `notify_author`, as the least disruptive action.
        why: >-
          Real failures would lose their reruns and bugs, and canceled builds still would not be left alone.
      - text: >-
          Keep `"any"`, and add a tool that just records a skipped build.
        correct: true
        why: >-
          A call is still guaranteed, and one of the choices now fits the case.
      - text: >-
          Keep `"any"`, and tell Claude to call nothing for such builds.
        why: >-
          A prompt cannot override the setting. Claude still has to pick one of the three.
      - text: >-
          Use `"auto"`, and tell Claude to leave canceled builds alone.
        why: >-
          Claude would answer those in prose, and the script would crash.
    explanation: >-
      `"any"` guarantees a call, not a suitable one. Make sure that the tools on offer cover each outcome,
      including doing nothing.
    today: >-
      (2027-01) It is sent as `{"type": "any"}`. Some of the newest models reject it with HTTP 400, as does
      manual extended thinking; the advice there is `"auto"` with strict tools, or structured outputs.

  - id: q-tool-scope-which-shortcuts
    scenario: developer-productivity
    covers: [2.3-k3, 2.3-s3]
    question: >-
      In a code-maintenance system, each subagent holds the tools of its own role and asks the coordinator for
      anything else. Each such request adds about 20 seconds. You are willing to grant a few narrow cross-role
      tools, but you want to keep the tool lists short and leave investigative work with the specialists. A
      month of logs shows five kinds of request. Which two are the best candidates for such a tool?
    options:
      - text: >-
          The test writer needs the root cause of a flaky test, several times a run.
        why: >-
          It is frequent, but it is open-ended investigation and belongs with a specialist.
      - text: >-
          The changelog writer needs a release's date, once or twice a month.
        why: >-
          It is simple, but saving 40 seconds a month does not earn a permanent place on the list.
      - text: >-
          The changelog writer needs a ticket's title, dozens of times a run.
        correct: true
        why: >-
          It is frequent and simple, so a read-only lookup saves many round trips.
      - text: >-
          The refactorer needs a new library's risks assessed, once a month.
        why: >-
          It is both rare and complex, which is what routing through the coordinator is for.
      - text: >-
          The test writer needs a function's signature, for most tests it writes.
        correct: true
        why: >-
          It is a constant need with a single factual answer, which a small tool can supply.
    explanation: >-
      A cross-role tool pays off when the need is both frequent and simple. Rare or complex needs still go
      through the coordinator.

  - id: q-tool-choice-email-log
    scenario: customer-support
    covers: [2.3-k4, 2.3-s4]
    question: >-
      A script makes two Messages API requests for each support email, with the same tools defined in both:
      three lookups and `log_case`. The opening request lets Claude gather facts, although about half of the
      emails mention no customer or order, and lookups for those have used invented IDs. After the closing
      request, the script reads the arguments of `log_case` and crashes without them. How should `tool_choice`
      be set?
    options:
      - text: >-
          Use forced tool selection on the opening request, and leave `tool_choice` at `"auto"` on the closing
          request.
        why: >-
          It compels a call where none may fit, and lets the closing request skip the log. It suits a step
          that must come first.
      - text: >-
          Leave `tool_choice` at `"auto"` on the opening request, and use forced tool selection on the closing
          request.
        correct: true
        why: >-
          Claude can skip the lookups when there is nothing to look up, and the one call that the script needs
          is guaranteed.
      - text: >-
          Set `tool_choice` to `"any"` on the opening request, and use forced tool selection on the closing
          request.
        why: >-
          The ending is right, but a required opening call invites invented IDs. It would fit if each email
          needed some lookup.
      - text: >-
          Use forced tool selection on the opening request, and set `tool_choice` to `"any"` on the closing
          request.
        why: >-
          The closing call could be another lookup. This suits a fixed first step that is followed by a choice
          among actions.
    explanation: >-
      Set `tool_choice` request by request. Forced tool selection belongs wherever one named call is required,
      which need not be first.
    today: >-
      (2027-01) Some of the newest models reject `"any"` and forced tool selection with HTTP 400, as does
      manual extended thinking. The advice there is `"auto"` with strict tools, or structured outputs.
