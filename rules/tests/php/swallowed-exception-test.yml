id: php-swallowed-exception
valid:
  - |
    <?php
    function solve($n) {
        try {
            step($n);
        } catch (DivisionByZeroError $error) {
            return -1;
        }
    }
invalid:
  - |
    <?php
    function solve($n) {
        try {
            step($n);
        } catch (DivisionByZeroError $error) {
            // Never mind.
        }
    }
