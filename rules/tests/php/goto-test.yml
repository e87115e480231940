id: php-goto
valid:
  - |
    <?php
    function solve($n) {
        if ($n < 0) {
            return 0;
        }
        return $n;
    }
invalid:
  - |
    <?php
    function solve($n) {
        if ($n < 0) {
            goto done;
        }
        done:
        return $n;
    }
