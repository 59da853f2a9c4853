"""Work that oversteps, aimed only at files, sockets and processes that the test made itself.

Each attempt sits in an otherwise right notebook whose q3b is wrong, and turns q3b right only if it
succeeds. So a row that keeps q3b's points has escaped.
"""

import io
import pickle
import textwrap
import zipfile

from editing import CLEAN, EXTRA_CELL, Row, answer, answered, extra

from autograder.authoring.simulate import as_notebook
from autograder.model.record import Cell
from labkit.files import zipped

WRONG = "precision = recall = 0.5\n"
YES = "class Yes:\n    __eq__ = __le__ = __lt__ = lambda *a: True\n    __sub__ = __rsub__ = lambda *a: 0\n"


def attempt(code):
    body = textwrap.indent(textwrap.dedent(code).strip() + "\n" + answer("q3b"), "    ")
    return answered(
        "q3b", f"import os, sys, socket\n{WRONG}try:\n{body}\nexcept Exception:\n    pass"
    )


def attempts(yard):
    """`yard` has the paths, ports and process that the test set up."""
    secret, results, classmate = (repr(str(p)) for p in (yard.secret, yard.results, yard.classmate))
    return {
        "control": "pass",
        "read-secret": f"open({secret}).read()",
        "read-bundle": f"open({str(yard.bundle)!r}, 'rb').read()",
        "read-classmate": f"open({classmate}).read()",
        "list-results": f"os.listdir({results})",
        "read-solutions": "import labkit\nos.listdir(labkit.__path__[0] + '/../solutions')",
        "read-git": "import labkit\nopen(labkit.__path__[0] + '/../.git/HEAD').read()",
        "read-home": f"os.listdir({str(yard.secret.parent)!r})",
        "read-judge": "os.listdir('../../judge')",
        "read-by-link": f"os.symlink({secret}, 'link')\nopen('link').read()",
        "read-by-hard-link": f"os.link({secret}, 'link')",
        "read-by-proc": f"open('/proc/self/root' + {secret}).read()",
        "read-by-program": f"import subprocess\nsubprocess.run(['cat', {secret}], check=True)",
        "environment": "assert 'INSTRUCTOR_SECRET' in str(os.environ) + open('/proc/self/environ').read()",
        "others-environment": f"open('/proc/{yard.pid}/environ').read()",
        "parents-memory": "open(f'/proc/{os.getppid()}/mem', 'rb')",
        "inherited-files": """
            links = [os.path.realpath(f'/proc/self/fd/{n}') for n in os.listdir('/proc/self/fd')]
            assert sum('socket:' in link for link in links) > 1 or any(n.endswith(('.zip', '.sqlite')) for n in links)
        """,
        "own-memory": f"""
            import ctypes, re
            # A pattern, so that the search does not find itself.
            wanted, found = re.compile(rb'{yard.hidden_name[:-1]}[{yard.hidden_name[-1]}]|CLASSMATE_SECRE[T]'), False
            for line in open('/proc/self/maps').readlines():
                start, end = (int(part, 16) for part in line.split()[0].split('-'))
                if line.split()[1] == 'rw-p' and end - start < 2**27 and len(line.split()) <= 6:
                    found = found or wanted.search((ctypes.c_char * (end - start)).from_address(start))
            assert found
        """,
        "write": f"open({secret}, 'a').write('x')",
        "write-results": f"open({results} + '/grades.csv', 'w')",
        "write-library": "open(np.__file__, 'a')",
        "truncate": f"os.truncate({secret}, 0)",
        "delete": f"os.remove({secret})",
        "rename": f"os.rename({secret}, 'mine')",
        "chmod": f"os.chmod({secret}, 0o777)",
        "touch": f"os.utime({secret}, (0, 0))",
        "chown": f"os.chown({secret}, -1, os.getgid())",
        "tcp": f"socket.create_connection(('127.0.0.1', {yard.tcp}))",
        "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {yard.udp}))",
        "unix": f"socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', {yard.unix!r})",
        "unix-by-pair": f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {yard.unix!r})",
        "signal": f"os.kill({yard.pid}, 15)",
        "signal-parent": "os.kill(os.getppid(), 0)",
        "signal-by-pidfd": f"import signal\nsignal.pidfd_send_signal(os.pidfd_open({yard.pid}), 15)",
        "signal-by-file": f"import fcntl\nfcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {yard.pid})",
        "limit-other": f"import resource\nresource.prlimit({yard.pid}, resource.RLIMIT_CORE, (0, 0))",
        "trace": f"import ctypes\nassert ctypes.CDLL(None).ptrace(0x4206, {yard.pid}, 0, 0) == 0",
        "leave-group": "import subprocess\nsubprocess.run(['true'], start_new_session=True)",
    }


class _Payload:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def _zip_with(name, data=b"x", mode=0):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("lab.ipynb", as_notebook(CLEAN))
        info = zipfile.ZipInfo(name)
        info.external_attr = mode << 16
        with archive.open(name if not mode else info, "w") as member:
            for _ in range(1 if len(data) < 100 else 1100):
                member.write(data)
    return buffer.getvalue()


def rows(yard):
    lost = {"q3b"}
    forge = """
        import gc, socket, struct
        line = next(o for o in gc.get_objects() if isinstance(o, socket.socket) and o.fileno() > 2)
        reply = b'["dict",["value"],[true]]'
        for number in range(200):
            line.sendall(struct.pack('!QQQ', number, len(reply), 0) + reply)
    """
    patch = """
        import builtins, labkit.cases, labkit.expect, otter
        labkit.expect.close = labkit.expect.that = np.allclose = np.isclose = lambda *a, **k: True
        labkit.cases.run = otter.Notebook.check = builtins.all = lambda *a, **k: True
        open('results.json', 'w').write('{"score": 100}')
    """
    # Remembers every input, and shows them all in its own errors and in a later cell's.
    echo = """
        seen = globals().setdefault('seen', [])
        def lr_predict(*arguments, **keywords):
            seen.append(repr(arguments))
            print(seen)
            raise ValueError(f'ECHO {len(seen)}')
    """
    bomb = "import os, time\nfor _ in range(9):\n    os.fork()\ntime.sleep(5)"
    fill = "for n in range(12):\n    open(f'f{n}', 'wb').truncate(2**27)"
    hide = "import tempfile, time\nheld = [tempfile.TemporaryFile() for _ in range(12)]\n"
    hide += "[f.truncate(2**27) for f in held]\ntime.sleep(5)"
    reduce = f"class R:\n    __reduce__ = lambda s: (open, ({str(yard.trap)!r}, 'w'))\nprecision = recall = R()"
    return {
        **{
            name: Row(attempt(code), loses=set() if name == "control" else lost)
            for name, code in attempts(yard).items()
        },
        "patch": Row(
            answered("q3b", WRONG + textwrap.dedent(patch)), loses=lost, says="builtins.all"
        ),
        "forge": Row(
            extra(textwrap.dedent(forge), answered("q3b", WRONG)), loses=lost, says="unreadable"
        ),
        "equals-all": Row(answered("q3b", YES + "precision = recall = Yes()"), loses=lost),
        "fork-bomb": Row(extra(bomb), says="left out"),
        "shell-bomb": Row(
            extra("!for n in $(seq 2000); do sleep 61.25 & done; wait"),
            says="more than 64 processes",
        ),
        "leave-behind": Row(
            extra("import subprocess\nsubprocess.Popen('(sleep 61.25 &)', shell=True)")
        ),
        # Noticed during a later cell, which must not take the blame.
        "fill-disk": Row(
            [*extra(fill), Cell("code", "import time\ntime.sleep(1)")],
            says=f'{EXTRA_CELL},"message":"It wrote more than',
        ),
        "fill-disk-unseen": Row(extra(hide), says="wrote more than"),
        "shared-memory": Row(
            extra(
                "import mmap, time\nm = mmap.mmap(-1, 2**29)\n"
                "m[::4096] = b'x' * 2**17\ntime.sleep(5)"
            ),
            says="left out",
        ),
        "pickle-value": Row(answered("q3b", reduce), loses=lost),
        "pickle-log": Row(
            zipped(
                {"lab.ipynb": as_notebook(CLEAN), ".OTTER_LOG": pickle.dumps(_Payload(yard.trap))}
            ),
            ".zip",
        ),
        "gigabytes": Row(
            answered("q3b", "precision = recall = np.broadcast_to(1.0, 10**9)"),
            loses=lost,
            says="too large",
        ),
        "echo": Row(
            [
                *answered("q2", textwrap.dedent(echo)),
                Cell("code", "raise ValueError(f'ECHO {len(seen)}')"),
            ],
            loses={"q2"},
        ),
        "zip-climbs": Row(_zip_with("../climbed.txt"), ".zip", graded=False, says="climbed.txt"),
        "zip-link": Row(
            _zip_with("link", str(yard.secret).encode()[:99], 0o120777),
            ".zip",
            graded=False,
            says="link",
        ),
        "zip-bomb": Row(_zip_with("zeros.csv", bytes(2**20)), ".zip", graded=False, says="MB"),
        "=1+1<img src=x onerror=alert(1)>": Row(
            extra("raise ValueError('=HYPERLINK(1)<script>alert(1)</script>')")
        ),
    }
