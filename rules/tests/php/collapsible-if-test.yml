id: php-collapsible-if
valid:
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            if ($n < 9) {
                return 1;
            } else {
                return 2;
            }
        }
        return 0;
    }
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            step($n);
            if ($n < 9) {
                return 1;
            }
        }
        return 0;
    }
invalid:
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            if ($n < 9) {
                return 1;
            }
        }
        return 0;
    }
