id: php-self-assignment
valid:
  - |
    <?php
    function solve($n) {
        $n = $m;
        return $n;
    }
  - |
    <?php
    function solve($n) {
        $n += $n;
        return $n;
    }
invalid:
  - |
    <?php
    function solve($n) {
        $n = $n;
        return $n;
    }
