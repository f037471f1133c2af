import Checker.Prove
import Checker.Serve
