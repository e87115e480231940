id: php-demo-code
valid:
  - |
    <?php
    function solve($n) {
        echo $n;
        return $n;
    }
invalid:
  - |
    <?php
    function solve($n) {
        return $n;
    }

    echo solve(1);
