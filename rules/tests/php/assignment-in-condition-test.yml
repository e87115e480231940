id: php-assignment-in-condition
valid:
  - |
    <?php
    function solve($n) {
        if ($n == 1) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    <?php
    function solve($n) {
        if ($n = 1) {
            return 1;
        }
        return 0;
    }
