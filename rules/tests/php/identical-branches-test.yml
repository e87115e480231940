id: php-identical-branches
valid:
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            return 1;
        } else {
            return 2;
        }
    }
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            step($n);
            return 1;
        } else {
            return 1;
        }
    }
invalid:
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            return 1;
        } else {
            // Otherwise.
            return 1;
        }
    }
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            step($n);
            return 1;
        } else {
            step($n);
            return 1;
        }
    }
  - |
    <?php
    function solve($n) {
        return ($n > 0) ? 1 : 1;
    }
