import os
from pathlib import Path
from typing import Any

import click

from printgen.base.problems import CallError
from printgen.cli.flags import flags
from printgen.pipeline.printer import saved_printer
from printgen.pipeline.request import Handling, usual_settings
from printgen.spec.settings import PrintSettings

NAME = "calibration.pdf"


@click.command("calibrate")
@flags(["out", "paper", "backs", "back_offset"])
def command(**values: Any) -> None:
    """Make a two-sided sheet that shows your printer's back offset, scale and flip edge."""
    from printgen.paper.booklets.calibration import calibration_pages
    from printgen.paper.pdf.document import write_pdf
    from printgen.pipeline.output.staging import staged_output

    out = Handling.read(values).out
    settings = usual_settings().under(saved_printer()).under(PrintSettings.read(values, os.environ))
    with CallError.for_faults(None):
        pages = calibration_pages(settings.paper, settings.back_offset)
    with staged_output(out) as staging:
        staging.remove(Path(NAME))
        staging.write(Path(NAME), write_pdf(pages, "Printer calibration", duplex=settings.backs))
    click.echo(f"Wrote {out / NAME}. Print it two-sided on {settings.paper_name} at 100%, and follow its steps.")
