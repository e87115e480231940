id: php-boolean-comparison
valid:
  - |
    <?php
    function solve($n) {
        if (ready($n)) {
            return 1;
        }
        return 0;
    }
  - |
    <?php
    function solve($n) {
        return strpos($n, "a") !== false;
    }
invalid:
  - |
    <?php
    function solve($n) {
        if (ready($n) == true) {
            return 1;
        }
        return 0;
    }
  - |
    <?php
    function solve($n) {
        return false != $done;
    }
