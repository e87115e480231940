id: php-broad-catch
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
        } catch (\Throwable $error) {
            return -1;
        }
    }
