# Copy to .github/workflows/ in your agent's repository, and make the job `ehr` a required status check.
name: Agent
on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  ehr:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      AGENT: python fhir-sandbox/examples/rule_agent.py # your agent's command
      TASKS: ehr/replace-potassium # or ehr, for the whole suite, or a folder of your own
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: OWNER/fhir-sandbox # where you cloned it from
          ref: main # better a commit, so that the tasks change only when you choose
          path: fhir-sandbox
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: pip install ./fhir-sandbox # and your agent

      # It exits with 1 below the threshold, and with 3 after an error that is not the agent's.
      - name: Gate on pass^4
        run: fhir-sandbox run "$TASKS" --agent-cmd "$AGENT" --trials 4 --out ehr-run --fail-under "pass^4=0.95"
        # env:
        #   OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}

      - name: Write the report
        if: ${{ !cancelled() && hashFiles('ehr-run/episodes.jsonl') != '' }}
        run: fhir-sandbox report ehr-run
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: ehr-report
          path: |
            ehr-run/report.html
            ehr-run/junit.xml
