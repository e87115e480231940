id: php-generic-exception
valid:
  - |
    <?php
    function solve($n) {
        if ($n < 0) {
            throw new InvalidArgumentException("negative");
        }
        return $n;
    }
invalid:
  - |
    <?php
    function solve($n) {
        if ($n < 0) {
            throw new \Exception("negative");
        }
        return $n;
    }
