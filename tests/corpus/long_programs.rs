//! Real programs print the expected output on their long cases, in every execution mode.

use crate::inputs::Case;
use crate::modes::ExecutionMode;
use crate::process::TestDirectory;

test_each_mode!(long_cases_print_the_expected_output);

fn long_cases_print_the_expected_output(mode: ExecutionMode) {
    for case in Case::load_all("long") {
        case.run_and_check(&TestDirectory::new(), mode).assert_success();
    }
}
