id: php-debug-print
valid:
  - |
    <?php
    function solve($n) {
        return $n;
    }
  - |
    <?php
    function solve($n) {
        return $n;
    }

    echo solve(1);
invalid:
  - |
    <?php
    function solve($n) {
        echo $n;
        return $n;
    }
