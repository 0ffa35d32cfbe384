task: "3.3"
questions:
  - id: q-path-rule-migration-glob
    scenario: code-generation
    covers: [3.3-s1, 3.3-s2]
    question: >-
      A path-specific rule requiring reversible SQL migrations has `paths: ["db/migrations/*.sql"]`. Plugins
      now keep migrations of their own, in folders such as `plugins/search/migrations/`, and Claude Code
      writes those without a rollback. The rule must cover both locations, and must not load for the reporting
      queries in `db/reports/` and `plugins/search/reports/`. Which value of `paths` is right?
    options:
      - text: >-
          `["**/*.sql"]`
        why: >-
          It covers the migrations, and the reporting queries with them.
      - text: >-
          `["*/migrations/*.sql"]`
        why: >-
          A single `*` spans one folder name, so it finds `db/migrations/` but not the plugins' deeper
          folders.
      - text: >-
          `["db/migrations/*.sql", "plugins/**/*.sql"]`
        why: >-
          The second pattern also takes in the plugins' reporting queries.
      - text: >-
          `["**/migrations/*.sql"]`
        correct: true
        why: >-
          It matches SQL files in a `migrations` folder at any depth, and no reports.
    explanation: >-
      A glob pattern should name what the files have in common. `**` spans any number of folders; `*` stays
      within one.

  - id: q-path-rule-split-no-saving
    scenario: ci
    covers: [3.3-k1, 3.3-k2]
    question: >-
      To cut the tokens used by pull request reviews, a team moved the text of its root `CLAUDE.md`,
      unchanged, into `android.md`, `ios.md` and `backend.md` under `.claude/rules/`. Each file begins with a
      heading that names its platform. Usage has not fallen, and reviews of backend-only changes still cite
      Swift conventions. What should the team do next?
    options:
      - text: >-
          Open each file with a sentence limiting it to its platform's sources.
        why: >-
          The file has to be loaded for that sentence to be read, so no tokens are saved.
      - text: >-
          Move each file into a subfolder of `.claude/rules/` named for its platform.
        why: >-
          Subfolders there only organize the rules. They set no condition.
      - text: >-
          Give each file frontmatter that lists glob patterns for its platform's sources.
        correct: true
        why: >-
          A rule without `paths` loads unconditionally; with it, iOS guidance waits for an iOS file.
      - text: >-
          Move the files to `docs/`, and `@import` them from the project-level `CLAUDE.md`.
        why: >-
          Imports load with the importing file, so all three would still be present.
    explanation: >-
      Splitting organizes instructions. It is the `paths` frontmatter that makes them conditional.
    today: >-
      (2026-10) A path-specific rule loads when a matching file is read, as in a review, and not just when one
      is edited.

  - id: q-path-rule-mirrored-folder
    scenario: developer-productivity
    covers: [3.3-k3, 3.1-k1]
    question: >-
      A monorepo's `firmware/` folder mixes C, linker scripts and Python, and has conventions that hold for
      everything in it and nothing outside it. Each night that folder alone is mirrored to a separate
      repository, where contractors also use Claude Code. The conventions should apply automatically in both
      repositories, from a single source. Where should they be written?
    options:
      - text: >-
          In a path-specific rule at the root, with the glob pattern `firmware/**/*`.
        why: >-
          It works in the monorepo, but lies outside the mirrored folder, so contractors never get it.
      - text: >-
          In a directory-level `CLAUDE.md`, placed directly inside the `firmware/` folder.
        correct: true
        why: >-
          It covers that subtree in the monorepo and becomes the root file of the mirror.
      - text: >-
          In a path-specific rule at the root, with a glob pattern for each file extension.
        why: >-
          It would catch Python elsewhere in the monorepo, and would not be mirrored.
      - text: >-
          In a "Firmware" section of the monorepo's project-level `CLAUDE.md`.
        why: >-
          It would load for unrelated work and be absent from the mirror.
    explanation: >-
      Globs win when files are scattered. When conventions belong to one folder and must travel with it, a
      directory CLAUDE.md is the fit.

  - id: q-path-rule-over-scoped
    scenario: ci
    covers: [3.3-k1, 3.3-k2]
    question: >-
      A review job should end each pull request summary with a rollback note, whatever the change. That
      instruction is in `.claude/rules/summaries.md`, whose frontmatter, copied from another rule, reads
      `paths: ["src/**/*.ts"]`. The note appears reliably on application changes, but is missing when a pull
      request touches just Dockerfiles, documentation or lockfiles. What is the best fix?
    options:
      - text: >-
          Delete the `paths` frontmatter from the rule.
        correct: true
        why: >-
          An unscoped rule loads in each run, as an instruction for any change should.
      - text: >-
          Add glob patterns to the frontmatter for the three missing kinds of file.
        why: >-
          That patches the known cases, and the next kind of file fails in the same way.
      - text: >-
          Reword the path-specific rule to stress that it covers any change.
        why: >-
          In the failing runs the rule is not loaded, so its wording is never seen.
      - text: >-
          Copy the rule into a directory-level `CLAUDE.md` in each top-level folder.
        why: >-
          That multiplies copies and still misses files at the repository's root.
    explanation: >-
      Scope a rule by path only if its relevance depends on the file. Otherwise the condition just creates
      gaps.
    today: >-
      (2026-10) A path-specific rule loads when a matching file is read, as in a review, and not just when one
      is edited.

  - id: q-path-rule-what-applies
    scenario: code-generation
    covers: [3.3-k1, 3.3-s2, 3.1-k1]
    question: |-
      A repository has these instruction files and no others:

      ```text
      CLAUDE.md
      api/CLAUDE.md
      web/CLAUDE.md
      .claude/rules/tests.md
        paths: ["**/*.test.ts"]
      ```

      A developer starts Claude Code at the root and has it read and edit `web/cart/totals/sum.test.ts`. The
      rule was written with the tests under `api/` in mind, and `web/CLAUDE.md` has a section of its own on
      testing. Which instructions apply to the edit, counting `web/CLAUDE.md` as the directory-level file?
    options:
      - text: >-
          The project-level `CLAUDE.md` applies, but neither the directory-level file nor the path-specific
          rule does.
        why: >-
          That would be so for a file that is outside `web/` and is not a test, such as `scripts/build.ts`.
      - text: >-
          The project-level `CLAUDE.md` and the directory-level file apply, but the path-specific rule does
          not.
        why: >-
          The glob pattern decides, not its author's intent, and a directory's file does not displace a rule.
          This would hold for `sum.ts`.
      - text: >-
          The project-level `CLAUDE.md` and the path-specific rule apply, but the directory-level file does
          not.
        why: >-
          A directory-level file covers its whole subtree, at any depth. This would hold for a test under
          `scripts/`.
      - text: >-
          The project-level `CLAUDE.md`, the directory-level file and the path-specific rule all apply to the
          edit together.
        correct: true
        why: >-
          The file lies within `web/` and matches the glob pattern, and the project level applies throughout.
    explanation: >-
      Instruction sources add up. Test each one's condition separately: place for a directory-level file, and
      the glob pattern for a path-specific rule.
    today: >-
      (2026-10) Reading a matching file also loads a path-specific rule.
