from printgen.cli import main

main(prog_name="printgen")
