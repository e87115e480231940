id: php-hard-coded-answer
valid:
  - |
    <?php
    function solve($n) {
        if ($n > 12) {
            return 144;
        }
        return $n;
    }
  - |
    <?php
    function solve($n) {
        if ($n % 12 == 0) {
            return 144;
        }
        return $n;
    }
invalid:
  - |
    <?php
    function solve($n) {
        if ($n == 12) {
            return 144;
        }
        return $n;
    }
