task: "1.7"
questions:
  - id: q-session-return-by-name
    scenario: code-generation
    covers: [1.7-k1, 1.7-s1]
    question: >-
      On Monday you traced a memory leak in a Claude Code session named `heap-growth`, ruling out several
      suspects along the way. Since then you have run three unrelated sessions in the same directory, none of
      which touched that code. On Thursday you want to carry on from where the investigation stopped, with its
      reasoning intact. What should you run?
    options:
      - text: >-
          `claude --continue`, then ask it to go back to the leak.
        why: >-
          That opens the latest session in the directory, which is one of the unrelated ones.
      - text: >-
          `claude`, then ask it to recall the `heap-growth` session.
        why: >-
          Mentioning a name in a new conversation does not load the old one's history.
      - text: >-
          `claude`, then paste in a structured summary of Monday's findings.
        why: >-
          That is the remedy for stale context. Here nothing is stale, and a summary would lose detail.
      - text: >-
          `claude --resume heap-growth`, then ask for the next step.
        correct: true
        why: >-
          It reopens that particular conversation, and its evidence is still valid.
    explanation: >-
      When an earlier session's context still holds, resume it by name.
    today: >-
      (2026-10) The CLI takes a session name or ID, and `--name` sets the name. The SDK's `resume` takes an
      ID.

  - id: q-session-few-files-changed
    scenario: code-generation
    covers: [1.7-k3, 1.7-s4, 1.7-s3]
    question: >-
      Yesterday a Claude Code session read about sixty files to plan a change to your notification service.
      Overnight, a teammate altered the retry logic in two of them, `queue.py` and `backoff.py`. Nothing else
      has changed, and the plan is largely unaffected. You want to start implementing today, with accurate
      context and as little repeated work as possible. What should you do?
    options:
      - text: >-
          Start a new session with a structured summary that omits the stale tool results.
        why: >-
          This suits context that is largely stale. Here it gives up valid detail, and Claude still has not
          seen the new retry logic.
      - text: >-
          Continue with `--resume`, and tell Claude which two files the teammate changed.
        correct: true
        why: >-
          Claude re-reads those two files and keeps the rest of its analysis.
      - text: >-
          Continue with `--resume`, and run `/compact` to clear the stale tool results.
        why: >-
          Compaction summarizes what the session already believes. The old retry logic can survive, and valid
          detail is lost.
      - text: >-
          Start a new session with a structured summary that notes the teammate's edits.
        why: >-
          It would be accurate, but it discards valid detail on the other files, which would need reading
          again.
    explanation: >-
      If most of the context holds, resume and say exactly what changed, so that the re-analysis is targeted.

  - id: q-session-second-trial-tainted
    scenario: developer-productivity
    covers: [1.7-k2, 1.7-s2]
    question: >-
      Your Agent SDK tool analyzes a legacy module once and saves the session ID. It then resumes that ID to
      propose a strangler migration, and afterward resumes it again to propose a full rewrite. The rewrite
      proposal keeps referring to "the facade we introduced", which belongs to the other plan. No files were
      edited. How should future runs get independent proposals without repeating the analysis?
    options:
      - text: >-
          Resume the analysis with `fork_session` set for each of the proposals.
        correct: true
        why: >-
          Each proposal gets its own copy of the baseline, and the saved session stays as it was.
      - text: >-
          Resume for the first proposal, then set `fork_session` for the second.
        why: >-
          The fork would be taken after the first proposal had joined the history, so it inherits that too.
      - text: >-
          Resume for both, and open the second with an order to ignore the first.
        why: >-
          The first plan is still in the context and can still shape the second.
      - text: >-
          Resume for both, and run each proposal in its own Git worktree.
        why: >-
          Worktrees separate files, and none was edited. The leak is in the shared conversation.
    explanation: >-
      Resuming appends to one history. For independent branches, fork each from the baseline before any of
      them adds to it.
    today: >-
      (2026-10) `fork_session` is set alongside `resume`. TypeScript spells it `forkSession`, and the CLI flag
      is `--fork-session`.

  - id: q-session-refresh-then-fork
    scenario: code-generation
    covers: [1.7-k2, 1.7-k3, 1.7-s2, 1.7-s4]
    question: >-
      A session named `search-index` analyzed forty files of your indexing code. You forked it twice, and each
      fork has since developed a caching design of its own. Today a teammate rewrote `tokenizer.ts`, on which
      any such design depends. You want to carry on with both designs and begin a third that neither has
      influenced, repeating as little analysis as possible. Which two steps should you take?
    options:
      - text: >-
          Have the original re-read the file, so that its two forks inherit it.
        why: >-
          A fork copies the history once. Nothing that the original learns later reaches it.
      - text: >-
          Resume the two forks, and have each of them re-read the file.
        correct: true
        why: >-
          Each has a separate history that holds the old contents, so each has to be told.
      - text: >-
          Fork the original again, and have the new branch re-read the file.
        correct: true
        why: >-
          The original holds the analysis and neither design, and one read brings the copy up to date.
      - text: >-
          Open a new session, and have it analyze the code as it now stands.
        why: >-
          That is independent, but it repeats forty reads because one file changed.
      - text: >-
          Fork the more advanced branch, and have the copy re-read the file.
        why: >-
          The copy would inherit that branch's design, which the third must not see.
    explanation: >-
      A fork inherits its baseline as it stood, and is independent from then on. Branch from the point that
      has what you want, and tell each live branch what changed.
    today: >-
      (2026-10) On the CLI, add `--fork-session` to `--resume`. The SDK option is `fork_session` in Python and
      `forkSession` in TypeScript.

  - id: q-session-age-is-not-staleness
    scenario: research
    covers: [1.7-s3, 1.7-k4]
    question: >-
      Two research sessions were paused. The archive session, five weeks old, holds close readings of court
      rulings whose text has not changed. The market session, two days old, consists mostly of fetched prices
      and inventory levels, which have since moved sharply. Both also contain useful conclusions about which
      sources to trust. You need to continue both today. How should you restart them?
    options:
      - text: >-
          Resume the market session, and start the archive one afresh with a structured summary.
        why: >-
          This goes by age. It keeps the outdated prices and discards readings that are still valid.
      - text: >-
          Resume both sessions, and tell each one how much time has passed since it last ran.
        why: >-
          That leaves the market session full of obsolete figures that can leak into its answers.
      - text: >-
          Start both sessions afresh, and give each a structured summary of its conclusions.
        why: >-
          It is safe for the market work, but needlessly throws away the detailed readings of the rulings.
      - text: >-
          Resume the archive session, and start the market one afresh with a structured summary.
        correct: true
        why: >-
          The rulings are as they were, while most of the market data is now wrong. A summary saves the
          conclusions about sources.
    explanation: >-
      Tool results go stale when the things that were read change, not when the session gets old. Replace
      stale tool results with a fresh session and a structured summary.

  - id: q-session-what-if-ledger
    scenario: developer-productivity
    covers: [1.7-k2, 1.3-k4]
    question: >-
      A named session holds a day's analysis of a payments module, which has not changed since. Tomorrow its
      owner will return to that session to write an audit report, which must rest on established facts. Today
      she wants to tell Claude to assume that the ledger is event-sourced, and see what would follow. The
      exercise will draw on dozens of small details from the analysis. How should she run it?
    options:
      - text: >-
          Continue the earlier session with `--resume`, and tell it which files have changed since it last
          ran.
        why: >-
          The false assumption would stay in the history that the report is written from. Resuming suits the
          next step of the same work.
      - text: >-
          Branch from the earlier session with `fork_session`, and give the new instructions to the branch
          alone.
        correct: true
        why: >-
          The branch has each detail of the analysis, and the original never sees the assumption.
      - text: >-
          Start a new session, and open it with a structured summary of what the earlier session concluded.
        why: >-
          It protects the original but drops the small details. It would be right if the old tool results were
          stale.
      - text: >-
          Start a new session, and give it the task and the current code with nothing from the earlier
          session.
        why: >-
          That repeats a day's analysis. It suits an independent review, where the earlier reasoning is
          unwanted.
    explanation: >-
      Forking protects the original as well as starting a branch. Use it when a side trip needs the full
      context and must leave no trace in it.
    today: >-
      (2026-10) `fork_session` is set alongside `resume`. TypeScript spells it `forkSession`, and the CLI flag
      is `--fork-session`.

  - id: q-session-morning-job
    scenario: developer-productivity
    covers: [1.7-k2, 1.7-k3, 1.7-s4]
    question: >-
      A baseline session holds an analysis of 80 database tables. Each morning, a job that you cannot edit
      forks that session's ID to answer engineers' questions. Your own most recent work is in a branch of it,
      where you explored a design that was later rejected. Today two of the tables changed. You want Claude to
      read them again once, so that the job's future answers are current. Where should that happen?
    options:
      - text: >-
          Resume the baseline session with `fork_session` set, and do the new work in the branch that this
          creates.
        why: >-
          The update would sit under a new ID that the job never uses. This is how to try something without
          affecting the baseline.
      - text: >-
          Resume the baseline session without `fork_session`, and do the new work as a continuation of its
          history.
        correct: true
        why: >-
          Resuming extends the history that the job copies, so each later fork starts with the new reads.
      - text: >-
          Resume the existing branch with `fork_session` set, and do the new work in the branch that this
          creates.
        why: >-
          The job would not see it, and the rejected design comes along. This suits a variation on that
          design.
      - text: >-
          Resume the existing branch without `fork_session`, and do the new work as a continuation of its
          history.
        why: >-
          Nothing flows from a branch back to its baseline. This would be right for carrying on with that
          design.
    explanation: >-
      A fork copies its baseline as it stands at that moment. To change what future forks know, resume the
      baseline and name what changed.
    today: >-
      (2026-10) `fork_session` is set alongside `resume`. TypeScript spells it `forkSession`, and the CLI flag
      is `--fork-session`.
