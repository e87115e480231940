id: php-empty-block
valid:
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
        }
        return $n;
    }
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            // Nothing to do.
        } else {
            return 0;
        }
        return $n;
    }
