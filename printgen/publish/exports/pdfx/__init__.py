"""PDF/X-1a files in CMYK for a print shop, one face a page, and a soft proof of them."""

from collections.abc import Iterator

from printgen.base.problems import Problem, counted
from printgen.pipeline.drawing import DrawnGame
from printgen.pipeline.output.archive import File
from printgen.publish.exports.folder import Export
from printgen.publish.exports.names import Namer
from printgen.publish.exports.pdfx.document import write_pdfx
from printgen.publish.exports.pdfx.pages import jobs_by_component, jobs_for_drivethru
from printgen.publish.exports.pdfx.press import Press, check_press
from printgen.publish.exports.pdfx.proof import Proof, describe_shifts


def export_pdfx(drawn: DrawnGame, press: Press, preset: str | None) -> Export:
    game, bleed = drawn.game, drawn.settings.bleed
    jobs, problems = jobs_for_drivethru(drawn.pieces) if preset else (jobs_by_component(drawn.pieces), [])
    problems += check_press(press)
    namer = Namer()
    proof_name = namer.name("soft-proof", suffix=".pdf")
    by_name = {namer.name(job.name, suffix=".pdf"): job for job in jobs}

    def make_files() -> Iterator[File]:
        for name, job in by_name.items():
            data, cautions = write_pdfx(job.faces, f"{drawn.label}: {job.name}", press, bleed, drawn.settings.max_dpi)
            problems.extend(Problem.warning(job.location, f"{name}: {each.message}", each.hint) for each in cautions)
            yield name, data
        faces = {face.fingerprint: face for job in jobs for face in job.faces}
        proof = Proof(list(faces.values()), f"{drawn.label}: soft proof", press)
        if shifts := proof.shifts():
            message = f"{game.id}: these colours will change most in print: {describe_shifts(shifts, game.colors)}"
            problems.append(Problem.warning(game.location, message, f"see {proof_name}"))
        yield proof_name, proof.data

    if not jobs:
        return Export(0, [], "no pieces to print", problems)
    summary = f"{counted(len(jobs), 'PDF/X-1a file')} with {bleed:g} mm of bleed and at most {press.ink_limit}% ink"
    notes = [f"{name}: {job.order}" for name, job in by_name.items()]
    notes += [f"Profile: {press.description}", f"{proof_name} is for you to look at. Don't send it to the printer."]
    return Export(len(jobs) + 1, make_files(), summary, problems, notes)
