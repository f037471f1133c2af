import Checker.Audit
import Checker.Prove
import Checker.Serve
