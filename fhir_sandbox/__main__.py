from fhir_sandbox.cli import main

main()
