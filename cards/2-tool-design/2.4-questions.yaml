task: "2.4"
questions:
  - id: q-mcp-works-for-author
    scenario: code-generation
    covers: [2.4-k1, 2.4-s1]
    question: >-
      You connected a component-library MCP server to Claude Code and committed a CLAUDE.md line telling
      Claude to consult it before generating UI code. It works for you in each of your repositories. Teammates
      who pull the change report that Claude knows it should consult the server but has no such tools. The
      server needs no credentials, and their machines can reach it. What is the most likely cause?
    options:
      - text: >-
          The server is user-scoped in your `~/.claude.json`, and absent from the project's `.mcp.json`.
        correct: true
        why: >-
          User scope explains both symptoms: the server follows you across repositories and reaches nobody
          else.
      - text: >-
          The server's tool descriptions are too thin to compete with the built-in tools.
        why: >-
          Thin descriptions leave tools unused, not absent, and they would affect your sessions too.
      - text: >-
          The user-scoped servers in your teammates' `~/.claude.json` are displacing the project's servers.
        why: >-
          Different servers from both scopes load side by side.
      - text: >-
          The instruction is in CLAUDE.md, not in a file under `.claude/rules/`.
        why: >-
          The instruction is plainly loading. Neither place can connect a server.
    explanation: >-
      Instructions travel in CLAUDE.md, but servers travel in `.mcp.json`. A server that works everywhere for
      one person is in that person's user scope.
    today: >-
      (2026-10) A third scope, `local`, is the default. It is private too, but applies to a single project.

  - id: q-mcp-review-config
    scenario: developer-productivity
    covers: [2.4-k2, 2.4-s1, 2.4-s2]
    question: >-
      A colleague asks you to look over a `.mcp.json` before its first commit. It defines two servers. One is
      the incident tracker that the whole team needs on cloning, with her own access token pasted in; actions
      there must be attributed to the engineer who took them. The other is an unfinished note-taking server
      that she alone uses, across several repositories. Which two changes should you ask for?
    options:
      - text: >-
          Replace the pasted token with environment variable expansion of `${TRACKER_TOKEN}`.
        correct: true
        why: >-
          The entry stays shared, while each engineer's environment supplies a personal token.
      - text: >-
          Replace the pasted token with a project-scoped one from a team service account.
        why: >-
          That still commits a secret, and actions could no longer be traced to an engineer.
      - text: >-
          Move the note-taking server to user scope, in her own `~/.claude.json`.
        correct: true
        why: >-
          User scope keeps it from teammates and makes it available in her other repositories.
      - text: >-
          Add `.mcp.json` to `.gitignore` and leave both entries in it.
        why: >-
          The token stays private, but the team no longer gets the tracker on cloning.
      - text: >-
          Move the note-taking server to user level, in her `~/.claude/CLAUDE.md`.
        why: >-
          That file is personal, but it holds instructions and cannot configure a server.
    explanation: >-
      Share the team's servers in `.mcp.json`, take secrets from the environment, and keep personal servers in
      user scope.
    today: >-
      (2026-10) A private server that is needed in just one project can use the `local` scope, which is also
      stored in `~/.claude.json`.

  - id: q-mcp-policy-guesswork
    scenario: customer-support
    covers: [2.4-k4, 2.4-s5]
    question: >-
      A support agent reads company policy through an MCP server with `search_policies` and `get_policy`. Both
      work well when given the right terms. But the agent does not know which of the 120 policies exist, so it
      typically tries five or six guessed searches before fetching one. The policies are long, and the set
      changes weekly. What would best cut the wasted calls?
    options:
      - text: >-
          Load the full text of the policies from MCP resources into the agent's system prompt.
        why: >-
          That spends context on 120 long documents in each conversation, to use one of them.
      - text: >-
          Give each policy a purpose-specific MCP tool of its own, named after its subject.
        why: >-
          It shows what exists, at the price of 120 more tools to choose among.
      - text: >-
          Expose a content catalog of policy titles and summaries as an MCP resource.
        correct: true
        why: >-
          The agent can see what exists and fetch the right policy directly, and the server keeps the index
          current.
      - text: >-
          Cache search results on the server so that repeated guesses return sooner.
        why: >-
          Each guess gets faster, but the agent makes just as many.
    explanation: >-
      When calls are spent on finding out what there is, publish a content catalog as an MCP resource and keep
      the tools for acting on it.
    today: >-
      (2026-10) Besides tools and resources, a server can offer a third primitive, prompts.

  - id: q-mcp-two-servers-one-review
    scenario: ci
    covers: [2.4-k3]
    question: >-
      Your pipeline's Claude Code review uses a coverage MCP server, defined in the repository's `.mcp.json`.
      So that findings can take account of the linked ticket, you add a tracker server to the same file and
      permit its tools. Each server has three well-described tools, and a single finding may need data from
      both. How should the review be arranged?
    options:
      - text: >-
          Two runs, the second resuming the first with the other server.
        why: >-
          Nothing limits a session to one server, so the second run adds time and gains nothing.
      - text: >-
          One run, with a prompt that switches server before each lookup.
        why: >-
          There is no active server to switch. Both are connected for the whole run.
      - text: >-
          One run, with a prompt that declares the tracker's tool schemas.
        why: >-
          The server supplies its own definitions. A copy in the prompt registers nothing and can go out of
          date.
      - text: >-
          One run, with a prompt that says what to check in the ticket.
        correct: true
        why: >-
          Both servers' tools are discovered on connecting, so Claude just needs to know what the review
          should cover.
    explanation: >-
      The tools of all configured servers are available at once. Combining servers takes configuration, not
      architecture.
    today: >-
      (2026-10) Claude Code loads the tools' names at the start and fetches their full schemas on demand.

  - id: q-mcp-references-ignored
    scenario: code-generation
    covers: [2.4-s3]
    question: >-
      Your team's MCP server offers `xref`, which resolves a symbol's true references through the compiler,
      aliases included. It is registered as "Code lookup". During refactors, Claude Code uses Grep instead and
      misses aliased calls. The server shows as connected, and `xref` works when a developer asks for it by
      name. The same sessions also search comments and log strings. What should you change first?
    options:
      - text: >-
          Add a project-level CLAUDE.md rule that searches must use `xref` in place of Grep.
        why: >-
          This takes away the right tool for comments and strings, and leaves `xref` unexplained.
      - text: >-
          Expand the tool description of `xref` to explain its capabilities and its output in detail.
        correct: true
        why: >-
          Claude has no way to know that the tool is better for references until its description says so.
      - text: >-
          Define the server in `~/.claude.json` too, so that `xref` ranks more highly.
        why: >-
          Scope decides who gets a server. It gives its tools no priority.
      - text: >-
          Add a tool call interception hook that redirects Grep patterns to `xref`.
        why: >-
          A pattern does not show whether a symbol or plain text is wanted, so good searches would be diverted
          too.
    explanation: >-
      An MCP tool competes with the built-ins on its description. Spell out its capabilities and output before
      trying anything heavier.

  - id: q-mcp-adopt-and-build
    scenario: developer-productivity
    covers: [2.4-s4]
    question: >-
      Your developer assistant needs two integrations. One is reading and updating pages in a widely used wiki
      product, for which a maintained community MCP server has passed your security review and covers what you
      need. The other is booking test hardware through a system that your team wrote, with its own queuing
      rules. One engineer has two weeks, and will maintain whatever is built. Which plan is best?
    options:
      - text: >-
          Write one in-house server that covers the wiki and the bookings.
        why: >-
          This rebuilds a wiki integration that already meets the need, and commits one engineer to
          maintaining it.
      - text: >-
          Fork the community server and add the booking tools to it.
        why: >-
          Unrelated tools in a fork make each upstream update a merge. Two servers can simply run side by
          side.
      - text: >-
          Adopt the community server for the wiki and write one for the bookings.
        correct: true
        why: >-
          The effort goes to the one integration that nobody else can supply.
      - text: >-
          Adopt the wiki server, and use a generic HTTP server for bookings.
        why: >-
          Raw requests leave Claude to work out your endpoints and queuing rules on each use.
    explanation: >-
      Use existing servers for standard integrations, and save custom work for workflows specific to your
      team.

  - id: q-mcp-triage-rollout
    scenario: developer-productivity
    covers: [2.4-s4, 2.4-s1, 2.4-k2]
    question: >-
      An engineer has spent a month trying a community MCP server for the team's issue tracker, and it has
      passed security review. The team's triage routine is unlike any other team's, though each step has
      turned out to be an ordinary search, label or comment. She has written the routine as a `/triage`
      command, which she is about to commit for twelve developers who have their own tracker tokens. How
      should its tools be provided?
    options:
      - text: >-
          Adopt the community MCP server, and configure it in the project's `.mcp.json` with environment
          variable expansion for the token.
        correct: true
        why: >-
          The operations are standard, and the server has to reach everyone who gets the command, each with a
          personal token.
      - text: >-
          Adopt the community MCP server, and configure it at user scope in `~/.claude.json` with the
          engineer's own token.
        why: >-
          Teammates would get the command without its tools. User scope was right while she was experimenting.
      - text: >-
          Write a custom MCP server, and configure it in the project's `.mcp.json` with environment variable
          expansion for the token.
        why: >-
          What is unusual is the routine, which the command already holds. Build a server when the operations
          themselves are missing.
      - text: >-
          Write a custom MCP server, and configure it at user scope in `~/.claude.json` with the engineer's
          own token.
        why: >-
          It rebuilds standard operations and reaches one person. This suits a private trial of tools that
          exist nowhere else.
    explanation: >-
      Ask two questions: whether an existing server has the operations, and who needs them. A team-specific
      prompt does not require a team-specific server.
